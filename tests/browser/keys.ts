import type { Locator } from '@playwright/test';
import { upTo } from '../../src/rules/numbers.ts';
import { unreachable } from './measure.ts';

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

/** Runs in the page. Which of its controls has the focus, and why that can't be seen. */
async function focusIn(root: Element, hidden: typeof unreachable) {
  // Scrolling a card out of view can bring a banner, and the page makes room for that in the frame that draws it.
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(drawn))));
  const controls = [...root.querySelectorAll('button:enabled, a, input')];
  const focused = controls.filter((control) => control.matches(':focus'));
  const unringed = focused.filter((control) => getComputedStyle(control).outlineStyle !== 'solid');
  return {
    count: controls.length,
    index: controls.indexOf(focused[0]),
    faults: [...hidden(focused), ...unringed.map(({ outerHTML }) => `No ring on ${outerHTML}`)],
  };
}

/** Presses the key until focus has been on every control in here, and names those where it couldn't be seen. */
export async function unseenStops(within: Locator, key: 'Tab' | 'Shift+Tab'): Promise<string[]> {
  const [root, hidden] = [
    await within.elementHandle(),
    await within.page().evaluateHandle<typeof unreachable>(`(${String(unreachable)})`),
  ];
  if (!root) throw new Error(`There is no ${String(within)}.`);
  const { count } = await root.evaluate(focusIn, hidden);
  const unvisited = new Set(upTo(count - 1, 0));
  const unseen: string[] = [];
  for (let stops = 0; unvisited.size > 0 && stops < MOST_STOPS; stops++) {
    await within.page().keyboard.press(key);
    const { index, faults } = await root.evaluate(focusIn, hidden);
    if (unvisited.delete(index)) unseen.push(...faults);
  }
  return [...unseen, ...[...unvisited].map((index) => `Never reached control ${index}`)];
}
