import type { Keys } from './keys.ts';

interface Write {
  /** The characters whose later writes must wait for this one. */
  ids: string[];
  key: string;
  text: string | null;
}

/** Writes keys in order. A character's writes stop at the first that fails, and go on when they can. */
export class WriteQueue {
  readonly #keys: Keys;
  #waiting: Write[] = [];

  constructor(keys: Keys) {
    this.#keys = keys;
  }

  /** A null text removes the key. */
  write(ids: string[], key: string, text: string | null): void {
    this.#waiting = [...this.#waiting.filter((write) => write.key !== key), { ids, key, text }];
    this.flush();
  }

  flush(): void {
    const stopped = new Set<string>();
    this.#waiting = this.#waiting.filter(({ ids, key, text }) => {
      if (!ids.some((id) => stopped.has(id)) && this.#keys.set(key, text)) return false;
      for (const id of ids) stopped.add(id);
      return true;
    });
  }

  forget(id: string): void {
    this.#waiting = this.#waiting.filter(({ ids }) => ids[0] !== id);
  }

  isWaiting(id?: string): boolean {
    return this.#waiting.some(({ ids }) => id === undefined || ids.includes(id));
  }

  removes(key: string): boolean {
    return this.#waiting.some((write) => write.key === key && write.text === null);
  }
}
