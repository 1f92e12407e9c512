import type { Keyboard, Locator, Page } from '@playwright/test';
import { Pace, type Spot, spotOf } from './pace.ts';

declare let landed: Promise<boolean>;

/** Runs in the page. Gives the spot of a control that is ready for a tap, and voids that tap if the control has left by then. */
function aim([control, another]: Element[], centreOf: typeof spotOf): Spot | null {
  const spot = control && !another && !control.matches(':disabled, [aria-disabled=true]') ? centreOf(control) : null;
  if (!spot) return null;
  const touched = new Promise((resolve) => {
    const check = (event: Event) => {
      if (!control.contains(event.target as Node)) event.preventDefault();
      resolve(!event.defaultPrevented);
    };
    addEventListener('touchstart', check, { capture: true, once: true, passive: false });
  });
  Object.assign(window, { landed: touched });
  return spot;
}

// oxlint-disable-next-line typescript/no-implied-eval -- The page must be given both functions as source.
const AIM = new Function('all', `return (${String(aim)})(all, ${String(spotOf)})`) as () => Spot | null;

/** Half the cost of Playwright's own tap, which is left to wait, scroll and explain when a control isn't ready. */
async function tapAt(page: Page, { x, y }: Spot): Promise<boolean> {
  await page.touchscreen.tap(x, y);
  // A tap that reloads the page takes the answer with it.
  return page.evaluate(() => landed).catch(() => true);
}

const paces = new WeakMap<Keyboard, Pace>();
let wrapped = false;

function paceOf(keyboard: Keyboard): Pace {
  const pace = paces.get(keyboard) ?? new Pace();
  paces.set(keyboard, pace);
  return pace;
}

/** Paces every locator's `tap` and `press`, and the keyboard's `press`. Playwright has no hook for this but its prototypes. */
export function keepHumanPace(page: Page): void {
  if (wrapped) return;
  wrapped = true;
  const locators = Object.getPrototypeOf(page.locator('html')) as Locator;
  const keyboards = Object.getPrototypeOf(page.keyboard) as Keyboard;
  // oxlint-disable-next-line typescript/unbound-method -- Each is called with its own `this` below.
  const [tap, pressOn, press] = [locators.tap, locators.press, keyboards.press];
  locators.tap = async function (this: Locator, options) {
    const spot = options ? null : await this.evaluateAll(AIM);
    await paceOf(this.page().keyboard).tap(spot, async () => {
      if (!spot || !(await tapAt(this.page(), spot))) await tap.call(this, options);
    });
  };
  locators.press = function (this: Locator, key, options) {
    return paceOf(this.page().keyboard).press(key, () => pressOn.call(this, key, options));
  };
  keyboards.press = function (this: Keyboard, key, options) {
    return paceOf(this).press(key, () => press.call(this, key, options));
  };
}
