import { writeSave } from '../formats/save.ts';
import { idOf } from '../journal/entry.ts';
import type { Journal } from '../journal/journal.ts';
import type { Action } from '../rules/action.ts';
import { CharacterSave, type SaveContext } from './characterSave.ts';
import { keyFor, keyNames, type Keys, parseKey, unsentKey } from './keys.ts';
import { WriteQueue } from './writeQueue.ts';
import type { Stored } from './scan.ts';

export interface SavedCharactersOptions {
  keys: Keys;
  /** Tells this tab's keys from every other tab's. */
  tab: string;
  now(): number;
  isSeated(id: string): boolean;
}

/** Every character in this browser. A character is read from storage only when first asked for. */
export class SavedCharacters {
  readonly writes: WriteQueue;
  readonly #options: SavedCharactersOptions;
  readonly #context: SaveContext;
  readonly #saves = new Map<string, CharacterSave>();
  readonly #listeners = new Set<(saves: CharacterSave[]) => void>();
  #touched: Set<CharacterSave> | undefined;
  #lastStamp = 0;

  constructor(options: SavedCharactersOptions) {
    this.#options = options;
    this.writes = new WriteQueue(options.keys);
    this.#context = {
      keys: options.keys,
      writes: this.writes,
      isSeated: (id) => options.isSeated(id),
      stamp: () => {
        this.#lastStamp = Math.max(options.now(), this.#lastStamp + 1);
        return this.#lastStamp.toString(36).padStart(9, '0') + options.tab;
      },
      keepCopy: (id, journal, original) => this.create(id, journal, [original]),
    };
  }

  subscribe(listener: (saves: CharacterSave[]) => void): () => void {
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

  change(id: string, change: (save: CharacterSave) => void): void {
    this.together(() => {
      const save = this.get(id);
      change(save);
      this.#touched?.add(save);
    });
  }

  get(id: string): CharacterSave {
    const known = this.#saves.get(id);
    if (known) return known;
    const save = new CharacterSave(id, this.#context);
    this.#saves.set(id, save);
    this.#read(id);
    return save;
  }

  all(): CharacterSave[] {
    this.together(() => {
      for (const { id, kind } of keyNames(this.#options.keys)) if (kind !== 'gone') this.get(id);
    });
    return [...this.#saves.values()];
  }

  create(id: string, journal: Journal, after?: string[]): void {
    this.change(id, (save) => {
      if (!save.view && !save.found.gone) save.start(journal, after);
    });
  }

  /** Whether some change to this character, or to anything, is held in memory only. */
  isUnsaved(id?: string): boolean {
    const saves = id === undefined ? [...this.#saves.values()] : [this.#saves.get(id)];
    return this.writes.isWaiting(id) || saves.some((save) => save?.failedToStore);
  }

  /** Another tab changed this key; null when any key may have changed. */
  storageChanged(key: string | null): void {
    this.together(() => {
      const ids = key === null ? this.all().map(({ id }) => id) : [parseKey(key)?.id];
      for (const id of ids) if (id !== undefined) this.#read(id);
      this.writes.flush();
    });
  }

  /** Saves what is being typed, in place of this tab's last draft. Null clears it. */
  saveDraft(id: string, action: Action | null): void {
    this.together(() => this.writes.write([id], keyFor(id, 'draft', this.#options.tab), action && writeSave(action)));
  }

  /** What other tabs, open or killed, were typing. */
  draftsOf(save: CharacterSave): Stored<Action>[] {
    return save.found.drafts.filter(({ key }) => !key.endsWith(this.#options.tab) && !this.writes.removes(key));
  }

  dropDraft(save: CharacterSave, draft: Stored<Action>): void {
    this.writes.write([save.id], draft.key, null);
    save.found.drafts = save.found.drafts.filter((other) => other !== draft);
  }

  /** Removes a character for good. The `gone` key stops any other tab from storing it again. */
  destroy(id: string): void {
    this.change(id, (save) => {
      this.writes.forget(id);
      // Queued under its own name, so that forgetting the character's other writes never drops it.
      const gone = keyFor(id, 'gone');
      this.writes.write([gone], gone, '1');
      this.#sweep(save);
    });
  }

  /** Clears away all that is here under this id, its `gone` key too, for a character who comes back from a table. */
  reopen(id: string): void {
    const { keys } = this.#options;
    this.writes.forget(id);
    for (const { key } of keyNames(keys, id)) keys.set(key, null);
    this.#saves.delete(id);
  }

  /** Keeps the sheet that is here as a character of its own, and clears its id for a table's. */
  setAside(id: string): void {
    const save = this.get(id);
    if (save.view) save.keepCopy(save.view);
    this.reopen(id);
    this.writes.flush();
  }

  /** Gives up on damaged data, at the player's word. */
  discardUnreadable(id: string): void {
    this.change(id, (save) => {
      if (!save.view) return this.destroy(id);
      // A damaged entry gives way to its stand-in: without one, its writer's later entries would wait for ever.
      const standIns = new Map(save.found.gaps.map((gap) => [keyFor(id, 'entry', idOf(gap)), writeSave(gap)]));
      for (const { key } of save.found.unreadable) this.#options.keys.set(key, standIns.get(key) ?? null);
      save.compact();
    });
  }

  /** A character's keys exactly as they are stored. */
  rawData(id: string): Record<string, string | null> {
    const { keys } = this.#options;
    return Object.fromEntries(keyNames(keys, id).map(({ key }) => [key, keys.get(key)]));
  }

  #read(id: string): void {
    this.change(id, (save) => {
      save.read();
      if (!save.found.gone) return;
      this.writes.forget(id);
      this.#sweep(save);
    });
  }

  #sweep(save: CharacterSave): void {
    const { keys } = this.#options;
    for (const { key, kind } of keyNames(keys, save.id)) if (kind !== 'gone') keys.set(key, null);
    for (const key of keys.list()) if (key.startsWith(unsentKey(save.id))) keys.set(key, null);
    save.empty();
    // The room just freed may be what a waiting write needs.
    this.writes.flush();
  }
}
