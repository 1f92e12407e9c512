import type { Locator } from '@playwright/test';

/** Runs in the page. Those of these that a finger can't reach, because they are off the screen or under a bar. */
export function unreachable(controls: Element[]): string[] {
  return controls.flatMap((control) => {
    const { top, bottom, left, width } = control.getBoundingClientRect();
    const reached = [top + 2, bottom - 2].every((y) =>
      control.contains(document.elementFromPoint(left + width / 2, y)),
    );
    return reached ? [] : [control.ariaLabel ?? control.textContent];
  });
}

export function outOfReach(controls: Locator): Promise<string[]> {
  return controls.evaluateAll(unreachable);
}

export function placesOf(controls: Locator): Promise<string[]> {
  return controls.evaluateAll((all) =>
    all.map((control) => {
      const { x, y } = control.getBoundingClientRect();
      return `${control.getAttribute('data-meaning') ?? control.ariaLabel ?? control.textContent} at ${Math.round(x)}, ${Math.round(y)}`;
    }),
  );
}
