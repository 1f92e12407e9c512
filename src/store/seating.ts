import { Character } from '../rules/character.ts';
import { newCharacter } from '../rules/creation.ts';
import { lookOf, unusedLook } from '../rules/look.ts';
import type { RuleSet } from '../rules/ruleSet.ts';
import { isLiving } from '../rules/status.ts';
import type { CharacterStore } from './characterStore.ts';
import { startingFields } from './ruleSets.ts';
import type { StoreState } from './state.ts';
import { summariesOf, useTable } from './tableState.ts';

/** The newest living character that this device has at its table. */
export function characterInPlay({ sheets, membership }: StoreState): string | undefined {
  return membership?.seats.findLast((id) => sheets[id] && isLiving(sheets[id].character));
}

/** A new character, who sits down at this device's table if it is at one. */
export function startCharacter(store: CharacterStore, rules: RuleSet, readyMade: Partial<Character> = {}): string {
  const others = Object.values(store.state.getState().sheets).filter(({ character }) => isLiving(character));
  const look = unusedLook([
    ...others.map(({ character }) => lookOf(character)),
    ...summariesOf(useTable.getState()).map((ally) => ally.look),
  ]);
  const id = store.create((origin, seat) => ({
    ...newCharacter(rules, origin, seat),
    ...startingFields(rules),
    ...look,
    ...readyMade,
  }));
  store.bringToTable(id);
  return id;
}

/** A player with nobody to play who opens an import means to play it. Anyone else may only be looking. */
export function seatIfChoosing(store: CharacterStore, id: string): void {
  if (store.membership?.role === 'player' && characterInPlay(store.state.getState()) === undefined)
    store.bringToTable(id);
}
