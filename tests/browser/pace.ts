import { setTimeout as sleep } from 'node:timers/promises';
import type { Keyboard, Locator, Page } from '@playwright/test';
import { DOUBLE_TAP_MS, SAME_SPOT_PX } from '../../src/ui/controls/tapGuard.ts';

export type Spot = { x: number; y: number };

/** Runs in the page. Where a tap on this will land, or null if it must be scrolled to first. */
export function spotOf(control: Element): Spot | null {
  const { x, y, width, height } = control.getBoundingClientRect();
  const spot = { x: x + width / 2, y: y + height / 2 };
  return control.contains(document.elementFromPoint(spot.x, spot.y)) ? spot : null;
}

/** A test acts faster than a person can read. This waits wherever Brink would take two of its steps for a double tap. */
export class Pace {
  #lastTap: { spot: Spot | null; at: number } = { spot: null, at: -Infinity };
  #lastKeyAt = -Infinity;

  async tap(spot: Spot | null, tap: () => Promise<void>): Promise<void> {
    const last = this.#lastTap.spot;
    // Twice the distance, since scrolling may still move the control a little.
    const apart = spot && last && Math.hypot(spot.x - last.x, spot.y - last.y) > 2 * SAME_SPOT_PX;
    if (!apart) await pauseAfter(this.#lastTap.at);
    await tap();
    this.#lastTap = { spot, at: performance.now() };
  }

  async press(key: string, press: () => Promise<void>): Promise<void> {
    const activates = key === 'Enter' || key === 'Space';
    if (activates) await pauseAfter(this.#lastKeyAt);
    await press();
    this.#lastKeyAt = activates ? performance.now() : -Infinity;
  }
}

async function pauseAfter(time: number): Promise<void> {
  const left = time + DOUBLE_TAP_MS + 20 - performance.now();
  if (left > 0) await sleep(left);
}

/** It takes one call to the page, where waiting for the control would take four. */
// oxlint-disable-next-line typescript/no-implied-eval -- The page must be given `spotOf` as source.
const SPOT_OF_FIRST = new Function('all', `return all[0] ? (${String(spotOf)})(all[0]) : null`) as () => Spot | null;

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
    const spot = options?.position ? null : await this.evaluateAll(SPOT_OF_FIRST);
    await paceOf(this.page().keyboard).tap(spot, () => tap.call(this, options));
  };
  locators.press = function (this: Locator, key, options) {
    return paceOf(this.page().keyboard).press(key, () => pressOn.call(this, key, options));
  };
  keyboards.press = function (this: Keyboard, key, options) {
    return paceOf(this).press(key, () => press.call(this, key, options));
  };
}
