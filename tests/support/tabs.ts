import type { Character } from '../../src/rules/character.ts';
import { COMBINED } from '../../src/rules/ruleSet.ts';
import type { Keys } from '../../src/storage/keys.ts';
import { CharacterStore } from '../../src/store/characterStore.ts';
import type { Environment } from '../../src/store/recorder.ts';
import type { Sheet } from '../../src/store/state.ts';
import { sheet } from './characters.ts';

let ticks = 0;

/** A freshly loaded page that has read every character. Its clock and ids count up, unless told otherwise. */
export function openTab(keys: Keys, environment: Partial<Environment> = {}): CharacterStore {
  const store = new CharacterStore({
    keys,
    now: () => 1_700_000_000_000 + ++ticks * 10,
    randomId: (length) => (++ticks).toString(36).padStart(length, '0'),
    playerIsLive: () => false,
    ...environment,
  });
  store.saved.all();
  return store;
}

export function addCharacter(store: CharacterStore, fields: Partial<Character> = {}): string {
  return store.create((origin, seat) => sheet(fields.rules ?? COMBINED, { origin, seat, ...fields }));
}

export function sheetIn(store: CharacterStore, id: string): Sheet {
  const found = store.state.getState().sheets[id];
  if (!found) throw new Error(`This tab shows no sheet ${id}.`);
  return found;
}

export function shown(store: CharacterStore, id: string): Character {
  return sheetIn(store, id).character;
}

export function idsIn(store: CharacterStore): string[] {
  return Object.keys(store.state.getState().sheets).toSorted();
}

/** What a page does once play goes quiet. */
export function compact(store: CharacterStore, id: string): void {
  store.saved.together(() => {
    store.saved.writes.flush();
    store.saved.change(id, (save) => save.compact());
  });
}
