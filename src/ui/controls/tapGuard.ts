// Keeps a tap or a key from landing on something that has only just appeared under it.
// Times come from the events, so a slow device judges as a fast one does.

/** The longest pause between the halves of a double tap. Nobody reads and answers something new this quickly. */
export const DOUBLE_TAP_MS = 350;
/** How far apart the halves of a double tap may land. */
export const SAME_SPOT_PX = 32;

const BUTTONS = 'button, a, summary';
/** A tap on a dialog's backdrop is a tap on the dialog. */
const CONTROLS = `${BUTTONS}, input, textarea, select, label, dialog`;

interface Spot {
  x: number;
  y: number;
}

/** A control as it was when somebody used it. */
interface Use {
  control: Element;
  meaning: string;
  at: number;
}

/** A finger or mouse button going down. */
interface Press extends Spot {
  control: Element | undefined;
  at: number;
}

let lastTap: (Use & Spot) | undefined;
let lastKey: Use | undefined;
let awaitingClick: Press | undefined;

function controlAround(target: EventTarget | null): Element | undefined {
  return (target instanceof Element && target.closest(CONTROLS)) || undefined;
}

/** React reuses an element for a new purpose, and only its name tells. One that every tap renames, as Undo, has a `data-meaning`. */
function meaningOf(control: Element): string {
  if (!control.matches(BUTTONS)) return '';
  return control.getAttribute('data-meaning') ?? control.getAttribute('aria-label') ?? control.textContent;
}

function isNear(one: Spot, other: Spot): boolean {
  return Math.hypot(one.x - other.x, one.y - other.y) <= SAME_SPOT_PX;
}

/** A control marked `data-one-tap`, such as Roll, stays put but must not count a double tap twice. */
function mayRepeat({ control, meaning }: Use): boolean {
  return meaningOf(control) === meaning && !control.hasAttribute('data-one-tap');
}

function isStrayTap(control: Element, press: Press): boolean {
  // A touch is aimed again as it lifts, at whatever is there by then.
  if (press.control?.matches(BUTTONS) && press.control !== control) return true;
  if (!lastTap || press.at - lastTap.at > DOUBLE_TAP_MS || !isNear(press, lastTap)) return false;
  if (control === lastTap.control) return !mayRepeat(lastTap);
  // While the last control is still in its place, this one is its neighbour, and was there to be seen.
  return controlAround(document.elementFromPoint(lastTap.x, lastTap.y)) !== lastTap.control;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function pressOf({ target, x, y, timeStamp }: MouseEvent): Press {
  return { control: controlAround(target), x, y, at: timeStamp };
}

function notePress(event: PointerEvent): void {
  awaitingClick = pressOf(event);
  lastKey = undefined;
}

/** Swallowing `mousedown` keeps the focus, and so the on-screen keyboard, away from a field. */
function guardPointer(event: MouseEvent): void {
  const control = controlAround(event.target);
  if (!control) return;
  // Chromium sends no `pointerdown` for the second half of a double tap that lands on text in a field.
  const stray = isStrayTap(control, awaitingClick && isNear(event, awaitingClick) ? awaitingClick : pressOf(event));
  if (stray) swallow(event);
  if (event.type === 'mousedown') return;
  awaitingClick = undefined;
  if (!stray) lastTap = { control, meaning: meaningOf(control), x: event.x, y: event.y, at: event.timeStamp };
}

function guardKey(event: KeyboardEvent): void {
  const control = controlAround(event.target);
  const activates =
    event.key === 'Enter' ? !control?.matches('textarea') : event.key === ' ' && control?.matches(BUTTONS);
  if (!control || !activates) {
    // Whoever has tabbed or typed since knows where the focus is.
    lastKey = undefined;
    return;
  }
  const last = lastKey && event.timeStamp - lastKey.at <= DOUBLE_TAP_MS ? lastKey : undefined;
  if (event.repeat || (last && !(control === last.control && mayRepeat(last)))) swallow(event);
  else lastKey = { control, meaning: meaningOf(control), at: event.timeStamp };
}

export function guardTaps(): void {
  addEventListener('pointerdown', notePress, { capture: true });
  addEventListener('mousedown', guardPointer, { capture: true });
  // A click made by a key or a script has no `detail`, and no press of its own.
  addEventListener('click', (event) => event.detail > 0 && guardPointer(event), { capture: true });
  // Chromium makes no click of a tap on a slider.
  addEventListener(
    'pointerup',
    (event) => controlAround(event.target)?.matches('[type=range]') && guardPointer(event),
    { capture: true },
  );
  addEventListener('keydown', guardKey, { capture: true });
}

/** A ref for controls that arrive unasked, perhaps just ahead of a finger on its way to something else. */
export function holdOffTaps(controls: HTMLElement | null): void {
  if (!controls) return;
  controls.style.pointerEvents = 'none';
  setTimeout(() => (controls.style.pointerEvents = ''), DOUBLE_TAP_MS);
}
