import type { CDPSession, Locator, Page } from '@playwright/test';
import type { Spot } from './pace.ts';

const HELD_MS = 40;
const KEYS = {
  Enter: { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 },
  Space: { key: ' ', code: 'Space', text: ' ', windowsVirtualKeyCode: 32 },
};

/** Scrolls the control clear of the bars, and gives its centre. */
export function centreOf(control: Locator): Promise<Spot> {
  return control.evaluate((element) => {
    const centre = () => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    if (!element.contains(document.elementFromPoint(centre().x, centre().y)))
      element.scrollIntoView({ block: 'center' });
    return centre();
  });
}

const hands = new WeakMap<Page, Hand>();

/** Touches and keys that carry their own times, so that a busy machine changes nothing. */
export class Hand {
  readonly #devtools: CDPSession;
  #clock = 0;

  private constructor(devtools: CDPSession) {
    this.#devtools = devtools;
  }

  /** A page has one, so that its times never run backwards. */
  static async on(page: Page): Promise<Hand> {
    const hand = hands.get(page) ?? new Hand(await page.context().newCDPSession(page));
    hands.set(page, hand);
    return hand;
  }

  /** Seconds since 1970, this much later than the last event. */
  #after(ms: number): number {
    this.#clock += ms;
    return this.#clock / 1000;
  }

  /** Whatever comes next is well clear of all that came before. */
  #rest(): void {
    this.#clock = Math.max(this.#clock, Date.now()) + 1000;
  }

  async #touch(type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Spot[], afterMs: number): Promise<void> {
    await this.#devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: this.#after(afterMs) });
  }

  /** Lands these fingers, moves them, does whatever else is given, and lifts them. */
  async trace([first = [], ...path]: Spot[][], meanwhile?: () => Promise<unknown>): Promise<void> {
    this.#rest();
    await this.#touch('touchStart', first, 0);
    for (const fingers of path) await this.#touch('touchMove', fingers, 100);
    await meanwhile?.();
    await this.#touch('touchEnd', [], HELD_MS);
  }

  async taps(spots: Spot[], apartMs = 150): Promise<void> {
    this.#rest();
    for (const spot of spots) {
      await Promise.all([this.#touch('touchStart', [spot], apartMs - HELD_MS), this.#touch('touchEnd', [], HELD_MS)]);
    }
  }

  async tap(control: Locator, times = 1, apartMs?: number): Promise<void> {
    await this.taps(Array<Spot>(times).fill(await centreOf(control)), apartMs);
  }

  async #key(type: 'keyDown' | 'keyUp', key: keyof typeof KEYS, afterMs: number, autoRepeat = false): Promise<void> {
    const timestamp = this.#after(afterMs);
    await this.#devtools.send('Input.dispatchKeyEvent', { ...KEYS[key], type, autoRepeat, timestamp });
  }

  async press(key: keyof typeof KEYS, times: number, between?: () => Promise<unknown>): Promise<void> {
    this.#rest();
    for (let presses = 0; presses < times; presses++) {
      if (presses > 0) await between?.();
      await this.#key('keyDown', key, 150 - HELD_MS);
      await this.#key('keyUp', key, HELD_MS);
    }
  }

  /** Holds Enter until it has repeated a few times. */
  async holdEnter(): Promise<void> {
    this.#rest();
    for (const repeats of [false, true, true, true]) await this.#key('keyDown', 'Enter', 500, repeats);
    await this.#key('keyUp', 'Enter', HELD_MS);
  }
}
