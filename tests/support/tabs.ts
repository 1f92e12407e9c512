import type { Character } from '../../src/rules/character.ts';
import { COMBINED } from '../../src/rules/ruleSet.ts';
import type { Keys } from '../../src/storage/keys.ts';
import { Desk } from '../../src/store/desk.ts';
import type { World } from '../../src/store/recorder.ts';
import type { Sheet } from '../../src/store/state.ts';
import { sheet } from './characters.ts';

let ticks = 0;

/** A freshly loaded page that has read every character. Its clock and ids count up, unless told otherwise. */
export function openTab(keys: Keys, world: Partial<World> = {}): Desk {
  const desk = new Desk({
    keys,
    now: () => 1_700_000_000_000 + ++ticks * 10,
    randomId: (length) => (++ticks).toString(36).padStart(length, '0'),
    playerIsLive: () => false,
    ...world,
  });
  desk.shelf.all();
  return desk;
}

export function addCharacter(desk: Desk, fields: Partial<Character> = {}): string {
  return desk.create((origin, seat) => sheet(fields.rules ?? COMBINED, { origin, seat, ...fields }));
}

export function sheetIn(desk: Desk, id: string): Sheet {
  const found = desk.store.getState().sheets[id];
  if (!found) throw new Error(`This tab shows no sheet ${id}.`);
  return found;
}

export function shown(desk: Desk, id: string): Character {
  return sheetIn(desk, id).character;
}

export function idsIn(desk: Desk): string[] {
  return Object.keys(desk.store.getState().sheets).toSorted();
}

/** What a page does once play goes quiet. */
export function settle(desk: Desk, id: string): void {
  desk.shelf.together(() => {
    desk.shelf.outbox.flush();
    desk.shelf.change(id, (folder) => folder.settle());
  });
}
