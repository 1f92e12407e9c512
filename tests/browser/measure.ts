import type { Locator } from '@playwright/test';

const CONTROLS = 'button:enabled, a[href], input:enabled, textarea';

/** The controls in here that are under this many pixels in either direction, by name. */
export function targetsUnder(least: number, within: Locator): Promise<string[]> {
  return within.locator(CONTROLS).evaluateAll(
    (controls, size) =>
      controls.flatMap((control) => {
        const { width, height } = control.getBoundingClientRect();
        const name = control.ariaLabel ?? control.textContent;
        return Math.min(width, height) < size - 0.5 ? [`${name}: ${width} × ${height}`] : [];
      }),
    least,
  );
}

/** Those of these that a finger can't reach without scrolling, because they are off the screen or under a bar. */
export function outOfReach(controls: Locator): Promise<string[]> {
  return controls.evaluateAll((all) =>
    all.flatMap((control) => {
      const { top, bottom, left, width } = control.getBoundingClientRect();
      const reached = [top + 2, bottom - 2].every((y) =>
        control.contains(document.elementFromPoint(left + width / 2, y)),
      );
      return reached ? [] : [control.ariaLabel ?? control.textContent];
    }),
  );
}

export function placesOf(controls: Locator): Promise<string[]> {
  return controls.evaluateAll((all) =>
    all.map((control) => {
      const { x, y } = control.getBoundingClientRect();
      return `${control.ariaLabel ?? control.textContent} at ${Math.round(x)}, ${Math.round(y)}`;
    }),
  );
}

/** How many pixels this, or any part of it that scrolls up and down, can be scrolled sideways. */
export function sidewaysScroll(within: Locator): Promise<number> {
  return within.evaluate((root) =>
    Math.max(...[root, ...root.querySelectorAll('[tabindex]')].map((box) => box.scrollWidth - box.clientWidth)),
  );
}
