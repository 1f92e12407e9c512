/** Choices that repeat exactly for one seed. */
export class Chance {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    // A linear congruential step. Scaling uses its high bits, which are the well-mixed ones.
    this.#state = (Math.imul(this.#state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }

  id(length: number): string {
    return Array.from({ length }, () => this.below(36).toString(36)).join('');
  }
}
