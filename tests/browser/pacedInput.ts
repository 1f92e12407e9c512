import { setTimeout as sleep } from 'node:timers/promises';
import type { Keyboard, Locator, Page } from '@playwright/test';
import { Hand } from './hand.ts';
import { Pace, type Spot, spotOf } from './pace.ts';

const PATIENCE_MS = 15_000;

declare const landed: Promise<boolean>;

/** Runs in the page. Gives the spot to tap, or why there is none yet, and voids that tap if the control has left by then. */
function aim(matches: Element[], centreOf: typeof spotOf): Spot | string {
  const [control] = matches;
  if (matches.length !== 1) return `${matches.length} controls match`;
  if (control.matches(':disabled, [aria-disabled=true]')) return 'it is disabled';
  if (!centreOf(control)) control.scrollIntoView({ block: 'center', inline: 'center' });
  const spot = centreOf(control);
  if (!spot) return 'it is hidden or covered';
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
const AIM = new Function('all', `return (${String(aim)})(all, ${String(spotOf)})`) as () => Spot | string;

/** Takes half the work of Playwright's own tap, and is dated so that Brink never takes two for a double tap. */
async function tapWhenReady(control: Locator): Promise<void> {
  const page = control.page();
  const hand = await Hand.on(page);
  for (const start = performance.now(); ; await sleep(30)) {
    const spot = await control.evaluateAll(AIM);
    if (typeof spot !== 'string') {
      await hand.taps([spot]);
      // A tap that reloads the page takes the answer with it.
      if (await page.evaluate(() => landed).catch(() => true)) return;
    } else if (performance.now() - start > PATIENCE_MS) throw new Error(`Can’t tap ${String(control)}: ${spot}.`);
  }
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
  const [pressOn, press] = [locators.press, keyboards.press];
  locators.tap = function (this: Locator) {
    return tapWhenReady(this);
  };
  locators.press = function (this: Locator, key, options) {
    return paceOf(this.page().keyboard).press(key, () => pressOn.call(this, key, options));
  };
  keyboards.press = function (this: Keyboard, key, options) {
    return paceOf(this).press(key, () => press.call(this, key, options));
  };
}
