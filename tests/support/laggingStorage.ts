import type { Keys } from '../../src/storage/keys.ts';
import { FakeStorage } from './fakeStorage.ts';

export interface Write {
  by: LaggingView;
  key: string;
  value: string | null;
}

/** A localStorage whose writes have one order, but reach other tabs late. */
export class LaggingStorage {
  /** Every write so far: what a tab opened now would find. */
  readonly disk = new FakeStorage();
  readonly writes: Write[] = [];

  view(): LaggingView {
    return new LaggingView(this);
  }
}

/** What one tab sees: the writes up to some point, and all of its own. */
export class LaggingView implements Keys {
  readonly #storage: LaggingStorage;
  readonly #seen: FakeStorage;
  #position: number;
  #writesLeft = Infinity;

  constructor(storage: LaggingStorage) {
    this.#storage = storage;
    this.#seen = new FakeStorage(storage.disk.items);
    this.#position = storage.writes.length;
  }

  get isBehind(): boolean {
    return this.#position < this.#storage.writes.length;
  }

  /** The tab's code runs on, but nothing after this many more writes reaches storage. */
  killAfter(writes: number): void {
    this.#writesLeft = writes;
  }

  /** Lets the next write arrive. Returns its key if it was another tab's, as a storage event would. */
  advance(): string | undefined {
    const { writes } = this.#storage;
    const write = writes[this.#position];
    if (!write) return undefined;
    this.#position++;
    if (write.by === this) return undefined;
    const overtaken = writes.slice(this.#position).some(({ by, key }) => by === this && key === write.key);
    if (!overtaken) this.#seen.set(write.key, write.value);
    return write.key;
  }

  list(): string[] {
    return this.#seen.list();
  }

  get(key: string): string | null {
    return this.#seen.get(key);
  }

  set(key: string, value: string | null): boolean {
    if (this.#writesLeft > 0) {
      if (!this.#storage.disk.set(key, value)) return false;
      this.#storage.writes.push({ by: this, key, value });
      this.#writesLeft--;
    }
    return this.#seen.set(key, value);
  }
}
