// Looks after the keyboard's place. A finger or a mouse switches it off.

const CONTROLS = 'button:enabled, a';

let held: Element | undefined;
/** Where focus goes if its control disappears, nearest first. A dialog's own trail comes before the page's. */
let inDialog: (Element | null)[] = [];
let onPage: (Element | null)[] = [];

function surroundings(element: Element | null): (Element | null)[] {
  if (!element || element.matches('dialog')) return [element];
  return [element, element.nextElementSibling, element.previousElementSibling, ...surroundings(element.parentElement)];
}

const watcher = new MutationObserver(() => {
  if (held?.isConnected) return;
  for (const near of [...inDialog, ...onPage]) {
    if (document.activeElement !== document.body) return;
    (near?.matches(CONTROLS) ? (near as HTMLElement) : near?.querySelector<HTMLElement>(CONTROLS))?.focus();
  }
});

/** A banner that arrives must not cover the control either. */
const dockWatcher = new ResizeObserver(() => held === document.activeElement && keepClearOfBars(held));

function stopWatching(): void {
  dockWatcher.disconnect();
  watcher.disconnect();
}

/**
 * Banners and offers change the dock's height, so it is measured. The padding is not left in place:
 * the browser would scroll the page in vain to bring the bars' own controls inside it.
 */
function keepClearOfBars(control: Element): void {
  const { style } = document.documentElement;
  const dockTop = document.querySelector('footer > *')?.getBoundingClientRect().top ?? innerHeight;
  if (!control.closest('header, footer')) style.scrollPaddingBlock = `7rem ${innerHeight - dockTop + 8}px`;
  control.scrollIntoView({ block: 'nearest' });
  style.scrollPaddingBlock = '';
}

function follow(control: Element | null): void {
  // A text field shows its focus even when it was tapped, and must not move under the finger.
  if (!control?.matches(':focus-visible:not(:active, [tabindex="-1"])')) return;
  held = control;
  inDialog = surroundings(control);
  if (!control.closest('dialog')) onPage = inDialog;
  watcher.observe(document.body, { childList: true, subtree: true });
  dockWatcher.observe(document.querySelector('footer > *') ?? document.body);
  addEventListener('pointerdown', stopWatching, { once: true });
  keepClearOfBars(control);
}

export function followFocus(): void {
  addEventListener('focusin', () => follow(document.activeElement));
}
