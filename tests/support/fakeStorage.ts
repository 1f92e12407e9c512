import type { Keys } from '../../src/storage/keys.ts';

/** A localStorage that every tab sees at once, and that can be filled or blocked. */
export class FakeStorage implements Keys {
  readonly items: Map<string, string>;
  /** How many characters fit, counting keys. */
  quota = Infinity;
  blocked = false;

  constructor(items: Iterable<[string, string]> = []) {
    this.items = new Map(items);
  }

  get used(): number {
    return [...this.items].reduce((total, [key, value]) => total + key.length + value.length, 0);
  }

  /** Leaves room for only this many more characters. */
  fill(room: number = 0): void {
    this.quota = this.used + room;
  }

  list(): string[] {
    return this.blocked ? [] : [...this.items.keys()];
  }

  get(key: string): string | null {
    return this.blocked ? null : (this.items.get(key) ?? null);
  }

  set(key: string, value: string | null): boolean {
    if (this.blocked) return false;
    if (value === null) {
      this.items.delete(key);
      return true;
    }
    const growth = value.length - (this.items.get(key)?.length ?? -key.length);
    if (growth > 0 && this.used + growth > this.quota) return false;
    this.items.set(key, value);
    return true;
  }

  keysWith(part: string): string[] {
    return [...this.items.keys()].filter((key) => key.includes(part)).toSorted();
  }

  /** Changes the first key with this in its name behind every tab's back, and returns that key. */
  tamper(part: string, change: (text: string) => string): string {
    const [key] = this.keysWith(part);
    if (key === undefined) throw new Error(`No key has ${part} in its name.`);
    this.items.set(key, change(this.items.get(key) ?? ''));
    return key;
  }
}
