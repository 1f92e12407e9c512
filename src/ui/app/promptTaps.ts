/** Well short of a long press. */
const BRIEF_MS = 300;
/** A finger that lands this soon after scrolling may only be stopping it. */
const SCROLL_REST_MS = 300;

/**
 * Clicks a bubble, pip or tick box as soon as a brief, still touch lifts from it. That spares the mouse events, focus
 * and hit tests with which a browser turns a tap into a click. Any touch in doubt is left to the browser.
 */
export function promptTaps(): void {
  let scrolledAt = performance.now();
  /** When a lone finger landed, for as long as it keeps still. */
  let landedAt: number | undefined;

  addEventListener('scroll', ({ timeStamp }) => (scrolledAt = timeStamp), { capture: true });
  addEventListener('touchstart', ({ touches, timeStamp }) => (landedAt = touches.length === 1 ? timeStamp : undefined));
  addEventListener('touchmove', () => (landedAt = undefined));
  addEventListener('touchend', (event) => {
    if (landedAt === undefined || !event.cancelable) return;
    if (event.timeStamp - landedAt > BRIEF_MS || landedAt - scrolledAt < SCROLL_REST_MS) return;
    // Only the browser's own tap takes focus from a field, which puts the keyboard away.
    if (document.activeElement?.matches('input, textarea')) return;
    const mark = (event.target as Element).closest<HTMLElement>('button[role=checkbox]');
    if (!mark) return;
    event.preventDefault();
    mark.click();
  });
}
