// Each of these runs in the page, and so stands alone.

/** The controls in here that are under 44 px in either direction. */
export function smallTargets(root: Element): string[] {
  const controls = root.querySelectorAll('button:enabled, a[href], input:enabled:not([hidden]), select, textarea');
  return [...controls].flatMap((control) => {
    const { width, height } = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    return control.checkVisibility() && Math.min(width, height) < 43.5 ? [`${name}: ${width} × ${height}`] : [];
  });
}

/** This, or any part of it that scrolls up and down, if it can be scrolled sideways. */
export function sidewaysScroll(root: Element): string[] {
  return [root, ...root.querySelectorAll('[tabindex="0"]')].flatMap(({ scrollWidth, clientWidth }) =>
    scrollWidth > clientWidth ? [`Scrolls ${scrollWidth - clientWidth} px sideways`] : [],
  );
}

/** Text in here that is cut off with no ellipsis, spills out of its button, or lies on other text. */
export function spoiltText(root: Element): string[] {
  const SLACK = 1.5;
  const faults = new Set<string>();
  const lines: { words: string; pane: Element; left: number; right: number; top: number; bottom: number }[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { parentElement, textContent } = walker.currentNode;
    const words = textContent?.trim().slice(0, 40);
    if (
      !words ||
      !parentElement?.checkVisibility({ contentVisibilityAuto: true }) ||
      parentElement.closest('textarea, option')
    )
      continue;
    range.selectNodeContents(walker.currentNode);
    const earlier = [...lines];
    eachLine: for (const rect of range.getClientRects()) {
      // A line's box is taller than its letters.
      let [top, bottom] = [rect.top + rect.height / 4, rect.bottom - rect.height / 4];
      let { left, right } = rect;
      let pane = parentElement;
      for (; pane !== root && pane.parentElement; pane = pane.parentElement) {
        const style = getComputedStyle(pane);
        if (style.clipPath !== 'none') continue eachLine;
        if (style.overflowY === 'auto' || /sticky|fixed/.test(style.position)) break;
        const clamped = style.webkitLineClamp !== 'none';
        const bounds =
          clamped || style.overflowX !== 'visible' || /size|content/.test(style.contain) || pane.matches('button');
        if (!bounds) continue;
        const box = pane.getBoundingClientRect();
        if (Math.max(box.left - left, right - box.right, box.top - top, bottom - box.bottom) < SLACK) continue;

        if (style.textOverflow !== 'ellipsis' && !clamped) faults.add(`Cut off: ${words}`);
        [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
        [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
        if (right <= left || bottom <= top) continue eachLine;
      }
      for (const other of earlier) {
        const across = Math.min(right, other.right) - Math.max(left, other.left);
        const down = Math.min(bottom, other.bottom) - Math.max(top, other.top);
        if (other.pane === pane && Math.min(across, down) > SLACK) faults.add(`${words} lies on ${other.words}`);
      }
      lines.push({ words, pane, left, right, top, bottom });
    }
  }
  return [...faults];
}
