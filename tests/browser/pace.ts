import { setTimeout as sleep } from 'node:timers/promises';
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
