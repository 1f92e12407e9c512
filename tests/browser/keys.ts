import type { Locator } from '@playwright/test';
import { outOfReach } from './measure.ts';

const MOST_STOPS = 150;

/** Tabs to this control, and presses the key on it. */
export async function press(control: Locator, key = 'Enter'): Promise<void> {
  const { keyboard } = control.page();
  const target = await control.elementHandle();
  for (let stops = 0; !(await target?.evaluate((element) => element === document.activeElement)); stops++) {
    if (stops === MOST_STOPS) throw new Error(`Tab never reaches ${String(control)}.`);
    await keyboard.press('Tab');
  }
  await keyboard.press(key);
}

/** Presses the key until focus has been on every control in here, and names those where it couldn't be seen. */
export async function unseenStops(within: Locator, key: 'Tab' | 'Shift+Tab'): Promise<string[]> {
  const controls = within.locator('button:enabled, a, input');
  const unvisited = new Set((await controls.all()).keys());
  const unseen: string[] = [];
  for (let stops = 0; unvisited.size > 0 && stops < MOST_STOPS; stops++) {
    await within.page().keyboard.press(key);
    const { index, ringed } = await controls.evaluateAll((all) => ({
      index: all.findIndex((control) => control.matches(':focus')),
      ringed: all.some((control) => control.matches(':focus') && getComputedStyle(control).outlineStyle === 'solid'),
    }));
    if (!unvisited.delete(index)) continue;
    // Scrolling a card out of view can bring a banner, and the page makes room for that in the frame that draws it.
    await within.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(drawn)))),
    );
    unseen.push(...(await outOfReach(within.locator(':focus'))), ...(ringed ? [] : [`No ring on control ${index}`]));
  }
  return [...unseen, ...[...unvisited].map((index) => `Never reached control ${index}`)];
}
