import type { Locator } from '@playwright/test';
import { outOfReach } from './measure.ts';

const MOST_STOPS = 150;

/** Runs in the page. The key that leads to this control, or nothing if it has the focus. */
function keyTowards(control: Node): string | undefined {
  const focused = document.activeElement;
  if (focused === control) return undefined;
  return focused && focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING ? 'Shift+Tab' : 'Tab';
}

/** Tabs forwards or back to this control, and presses the key on it. */
export async function press(control: Locator, key = 'Enter'): Promise<void> {
  const { keyboard } = control.page();
  const target = await control.elementHandle();
  for (let stops = 0, step; (step = await target?.evaluate(keyTowards)); stops++) {
    if (stops === MOST_STOPS) throw new Error(`Tab never reaches ${String(control)}.`);
    await keyboard.press(step);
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
    const { index, ringed } = await controls.evaluateAll(async (all) => {
      // Scrolling a card out of view can bring a banner, and the page makes room for that in the frame that draws it.
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(drawn))));
      const focused = all.findIndex((control) => control.matches(':focus'));
      return { index: focused, ringed: focused >= 0 && getComputedStyle(all[focused]).outlineStyle === 'solid' };
    });
    if (!unvisited.delete(index)) continue;
    unseen.push(...(await outOfReach(within.locator(':focus'))), ...(ringed ? [] : [`No ring on control ${index}`]));
  }
  return [...unseen, ...[...unvisited].map((index) => `Never reached control ${index}`)];
}
