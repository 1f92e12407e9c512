import { writeJournal, writeSave } from '../formats/save.ts';
import { appendAll } from '../journal/append.ts';
import { type Entry, idOf } from '../journal/entry.ts';
import { hasSeen, type Journal, nextChecksum, startJournal } from '../journal/journal.ts';
import { merge, supersede } from '../journal/merge.ts';
import { labelledCopyOf } from '../rules/played.ts';
import { isStored } from './isStored.ts';
import { keyFor, type Keys } from './keys.ts';
import type { WriteQueue } from './writeQueue.ts';
import { type Found, nothingFound, scan, type Stored } from './scan.ts';
import { pendingAmong } from './pending.ts';

/** Away from its server for this many actions, a seated character is compacted here, so that storage stays bounded. */
const MOST_PENDING_AT_TABLE = 400;

export interface SaveContext {
  keys: Keys;
  writes: WriteQueue;
  /** A fresh name for a journal key, which sorts after this tab's earlier ones. */
  stamp(): string;
  /** Whether a table's server, and not this browser, puts the character's entries in order. */
  isSeated(id: string): boolean;
  keepCopy(id: string, journal: Journal, original: string): void;
}

/** One character's keys in storage, and what this tab makes of them. */
export class CharacterSave {
  readonly id: string;
  readonly #context: SaveContext;
  found: Found = nothingFound();
  snapshot: Journal | undefined;
  pending: Entry[] = [];
  /** The snapshot plus the pending entries: what the sheet shows. */
  view: Journal | undefined;
  /** The sheet shows something that storage lacks, and the last try at storing it failed. */
  failedToStore = false;

  constructor(id: string, context: SaveContext) {
    this.id = id;
    this.#context = context;
  }

  /** A newer release's data is left wholly alone: adding to it could undo what that release did. */
  get isNewer(): boolean {
    return this.found.unreadable.some(({ value }) => value.kind === 'newer');
  }

  /** Takes in whatever storage now holds. Nothing that this tab already knows is forgotten. */
  read(): void {
    if (!this.found.gone) this.found = scan(this.#context.keys, this.id, this.found);
    if (this.found.gone) return this.empty();
    const stored = this.found.journals.map(({ value }) => value);
    const held = this.snapshot ? [this.snapshot] : [];
    // Alone, storage decides the order, so that tabs agree. At a table, this tab has the order from the server.
    const [first, ...others] = this.#context.isSeated(this.id) ? [...held, ...stored] : [...stored, ...held];
    if (!first) return;
    const snapshot = others.reduce((main, other) => this.#reconcile(main, other), first);
    this.#show(snapshot, [...this.found.gaps, ...this.found.entries.map(({ value }) => value), ...this.pending]);
  }

  empty(): void {
    this.found = { ...nothingFound(), gone: true };
    this.snapshot = this.view = undefined;
    this.pending = [];
    this.failedToStore = false;
  }

  /** Starts the save with this journal. `after` is a character whose keys must outlast the write. */
  start(journal: Journal, after: string[] = []): void {
    const stored = this.#toStore(journal);
    this.#context.writes.write([this.id, ...after], stored.key, stored.text);
    this.found.journals.push(stored);
    this.#show(journal, []);
  }

  /** The whole of a tap's work: one small new key. `view` already holds the entry. */
  add(entry: Entry, view: Journal): void {
    const stored = { key: keyFor(this.id, 'entry', idOf(entry)), text: writeSave(entry), value: entry };
    this.#context.writes.write([this.id], stored.key, stored.text);
    this.found.entries.push(stored);
    this.pending = [...this.pending, entry];
    this.view = view;
  }

  /** Takes the server's order, keeping whatever this device has that the server lacks. */
  follow(journal: Journal): void {
    if (!this.snapshot) return this.start(journal);
    const snapshot = this.#reconcile(journal, this.snapshot);
    this.#show(snapshot, this.pending);
    // What others did has no key here yet, and the server may never be there to send it again.
    if (!isStored(snapshot, this.found)) this.#store(snapshot);
  }

  /** Gathers the character's keys into one journal. */
  compact(): void {
    this.read();
    const waitsForServer = this.#context.isSeated(this.id) && this.pending.length < MOST_PENDING_AT_TABLE;
    const journal = waitsForServer ? this.snapshot : this.view;
    if (journal) this.#store(journal);
  }

  #store(journal: Journal): void {
    if (!this.isNewer && !this.#context.writes.isWaiting(this.id)) this.#replaceKeys(journal);
    this.failedToStore = !this.isNewer && this.snapshot !== undefined && !isStored(this.snapshot, this.found);
  }

  /** Stores one journal under a fresh key, and only then removes the keys that it contains. */
  #replaceKeys(journal: Journal): void {
    const { keys } = this.#context;
    const { journals, entries } = this.found;
    const contained = [...journals, ...entries.filter(({ value }) => hasSeen(journal, value))];
    if (contained.length === 1 && journals[0]?.value.mark === journal.mark) return;
    const stored = this.#toStore(journal);
    if (!keys.set(stored.key, stored.text)) return;
    for (const { key } of contained) keys.set(key, null);
    this.found = {
      ...this.found,
      journals: [stored],
      entries: entries.filter(({ value }) => !hasSeen(journal, value)),
    };
    this.#show(journal, this.pending);
  }

  /** Makes a separate, visible character of this journal's sheet. */
  keepCopy({ mark, character }: Journal): void {
    // The copy's id comes from its content, so that two tabs keeping it make one copy.
    const derive = (from: string): string => nextChecksum(mark, from).toString(36).padStart(12, '0');
    const copy = labelledCopyOf(character, derive(character.origin), 'this device’s copy');
    this.#context.keepCopy(derive(this.id), startJournal({ ...copy, binned: false }), this.id);
  }

  #toStore(journal: Journal): Stored<Journal> {
    return { key: keyFor(this.id, 'journal', this.#context.stamp()), text: writeJournal(journal), value: journal };
  }

  #reconcile(main: Journal, other: Journal): Journal {
    const merged = merge(main, other);
    if (merged) return merged;
    this.keepCopy(other);
    return supersede(main, other);
  }

  #show(snapshot: Journal, entries: Entry[]): void {
    const pending = pendingAmong(entries, snapshot);
    const same = snapshot === this.snapshot && pending.length === this.pending.length;
    if (same && pending.every((entry, index) => entry === this.pending[index])) return;
    const view = appendAll(snapshot, pending);
    // The same character object means that nothing on the sheet renders again.
    this.view = view.mark === this.view?.mark ? { ...view, character: this.view.character } : view;
    this.snapshot = snapshot;
    this.pending = pending;
  }
}
