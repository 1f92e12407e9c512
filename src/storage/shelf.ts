import { writeSave } from '../formats/save.ts';
import { idOf } from '../journal/entry.ts';
import type { Journal } from '../journal/journal.ts';
import type { Action } from '../rules/action.ts';
import { Folder, type Surroundings } from './folder.ts';
import { keyFor, keyNames, type Keys, parseKey, unsentKey } from './keys.ts';
import { Outbox } from './outbox.ts';
import type { Stored } from './scan.ts';

export interface ShelfOptions {
  keys: Keys;
  /** Tells this tab's keys from every other tab's. */
  tab: string;
  now(): number;
  isSeated(id: string): boolean;
}

/** Every character in this browser. A character is read from storage only when first asked for. */
export class Shelf {
  readonly outbox: Outbox;
  readonly #options: ShelfOptions;
  readonly #around: Surroundings;
  readonly #folders = new Map<string, Folder>();
  readonly #listeners = new Set<(folders: Folder[]) => void>();
  #touched: Set<Folder> | undefined;
  #lastStamp = 0;

  constructor(options: ShelfOptions) {
    this.#options = options;
    this.outbox = new Outbox(options.keys);
    this.#around = {
      keys: options.keys,
      outbox: this.outbox,
      isSeated: (id) => options.isSeated(id),
      stamp: () => {
        this.#lastStamp = Math.max(options.now(), this.#lastStamp + 1);
        return this.#lastStamp.toString(36).padStart(9, '0') + options.tab;
      },
      keepCopy: (id, journal, original) => this.create(id, journal, [original]),
    };
  }

  subscribe(listener: (folders: Folder[]) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Runs several changes, and tells listeners once. */
  together(changes: () => void): void {
    if (this.#touched) return changes();
    const touched = (this.#touched = new Set());
    try {
      changes();
    } finally {
      this.#touched = undefined;
    }
    for (const listener of this.#listeners) listener([...touched]);
  }

  change(id: string, change: (folder: Folder) => void): void {
    this.together(() => {
      const folder = this.folder(id);
      change(folder);
      this.#touched?.add(folder);
    });
  }

  folder(id: string): Folder {
    const known = this.#folders.get(id);
    if (known) return known;
    const folder = new Folder(id, this.#around);
    this.#folders.set(id, folder);
    this.#read(id);
    return folder;
  }

  all(): Folder[] {
    this.together(() => {
      for (const { id, kind } of keyNames(this.#options.keys)) if (kind !== 'gone') this.folder(id);
    });
    return [...this.#folders.values()];
  }

  create(id: string, journal: Journal, after?: string[]): void {
    this.change(id, (folder) => {
      if (!folder.view && !folder.found.gone) folder.start(journal, after);
    });
  }

  /** Whether some change to this character, or to anything, is held in memory only. */
  isUnsaved(id?: string): boolean {
    const folders = id === undefined ? [...this.#folders.values()] : [this.#folders.get(id)];
    return this.outbox.isWaiting(id) || folders.some((folder) => folder?.failedToStore);
  }

  /** Another tab changed this key; null when any key may have changed. */
  notice(key: string | null): void {
    this.together(() => {
      const ids = key === null ? this.all().map(({ id }) => id) : [parseKey(key)?.id];
      for (const id of ids) if (id !== undefined) this.#read(id);
      this.outbox.flush();
    });
  }

  /** Saves what is being typed, in place of this tab's last draft. Null clears it. */
  saveDraft(id: string, action: Action | null): void {
    this.together(() => this.outbox.write([id], keyFor(id, 'draft', this.#options.tab), action && writeSave(action)));
  }

  /** What other tabs, open or killed, were typing. */
  draftsOf(folder: Folder): Stored<Action>[] {
    return folder.found.drafts.filter(({ key }) => !key.endsWith(this.#options.tab) && !this.outbox.removes(key));
  }

  dropDraft(folder: Folder, draft: Stored<Action>): void {
    this.outbox.write([folder.id], draft.key, null);
    folder.found.drafts = folder.found.drafts.filter((other) => other !== draft);
  }

  /** Removes a character for good. The `gone` key stops any other tab from storing it again. */
  destroy(id: string): void {
    this.change(id, (folder) => {
      this.outbox.forget(id);
      // Queued under its own name, so that forgetting the character's other writes never drops it.
      const gone = keyFor(id, 'gone');
      this.outbox.write([gone], gone, '1');
      this.#sweep(folder);
    });
  }

  /** Clears away all that is here under this id, its `gone` key too, for a character who comes back from a table. */
  reopen(id: string): void {
    const { keys } = this.#options;
    this.outbox.forget(id);
    for (const { key } of keyNames(keys, id)) keys.set(key, null);
    this.#folders.delete(id);
  }

  /** Keeps the sheet that is here as a character of its own, and clears its id for a table's. */
  setAside(id: string): void {
    const folder = this.folder(id);
    if (folder.view) folder.keepCopy(folder.view);
    this.reopen(id);
    this.outbox.flush();
  }

  /** Gives up on damaged data, at the player's word. */
  discardUnreadable(id: string): void {
    this.change(id, (folder) => {
      if (!folder.view) return this.destroy(id);
      // A damaged entry gives way to its stand-in: without one, its writer's later entries would wait for ever.
      const standIns = new Map(folder.found.gaps.map((gap) => [keyFor(id, 'entry', idOf(gap)), writeSave(gap)]));
      for (const { key } of folder.found.unreadable) this.#options.keys.set(key, standIns.get(key) ?? null);
      folder.settle();
    });
  }

  /** A character's keys exactly as they are stored. */
  rawData(id: string): Record<string, string | null> {
    const { keys } = this.#options;
    return Object.fromEntries(keyNames(keys, id).map(({ key }) => [key, keys.get(key)]));
  }

  #read(id: string): void {
    this.change(id, (folder) => {
      folder.read();
      if (!folder.found.gone) return;
      this.outbox.forget(id);
      this.#sweep(folder);
    });
  }

  #sweep(folder: Folder): void {
    const { keys } = this.#options;
    for (const { key, kind } of keyNames(keys, folder.id)) if (kind !== 'gone') keys.set(key, null);
    for (const key of keys.list()) if (key.startsWith(unsentKey(folder.id))) keys.set(key, null);
    folder.empty();
    // The room just freed may be what a waiting write needs.
    this.outbox.flush();
  }
}
