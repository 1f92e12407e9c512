import { saveReader, writeSave } from '../formats/save.ts';
import { Post } from '../journal/entry.ts';
import { isRefusal } from '../rules/refusal.ts';
import type { Keys } from './keys.ts';
import type { Outbox } from './outbox.ts';

/** An entry for another player's character, whose journal this device never holds. Each has a writer of its own. */
export type Gift = Post;

const PREFIX = 'brink:gift:';
const read = saveReader('gift', Post);

/** Boons and boosts on their way to a table's server, kept until it answers. */
export class Gifts {
  readonly #keys: Keys;
  readonly #outbox: Outbox;
  readonly #own = new Map<string, Gift>();

  constructor(keys: Keys, outbox: Outbox) {
    this.#keys = keys;
    this.#outbox = outbox;
  }

  add(gift: Gift): void {
    this.#own.set(gift.entry.writer, gift);
    this.#outbox.write([PREFIX], PREFIX + gift.entry.writer, writeSave(gift));
  }

  remove(writer: string): void {
    this.#own.delete(writer);
    this.#outbox.write([PREFIX], PREFIX + writer, null);
  }

  /** Oldest first, so that an undo follows what it undoes. */
  waiting(): Gift[] {
    const gifts = new Map(this.#own);
    for (const key of this.#keys.list()) {
      const gift = key.startsWith(PREFIX) ? read(this.#keys.get(key) ?? '') : undefined;
      if (gift && !isRefusal(gift)) gifts.set(gift.entry.writer, gift);
    }
    return [...gifts.values()].toSorted((one, other) => one.entry.at - other.entry.at);
  }
}
