import { Character } from '../rules/character.ts';
import { successorTo } from '../rules/creation.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { isFinished } from '../rules/status.ts';
import { nameOf } from '../rules/words.ts';
import type { CharacterStore } from './characterStore.ts';
import type { StoreState, Sheet } from './state.ts';
import { summariesOf, useTable } from './tableState.ts';

/** Whoever took this character's place, unless they have been deleted. */
export function successorOf({ sheets }: StoreState, id: string): Sheet | undefined {
  const origin = sheets[id]?.character.origin;
  return Object.values(sheets).find(({ character }) => character.predecessor === origin && !character.binned);
}

/** Returns the new character's id. */
export function makeSuccessor(
  store: CharacterStore,
  deadId: string,
  experience: number,
  fields: Partial<Character> = {},
): string | Refusal {
  store.saved.all();
  const state = store.state.getState();
  const dead = state.sheets[deadId]?.character;
  if (!dead || !isFinished(dead)) return refuse('Only a dead or retired character has a successor.');
  const made = successorOf(state, deadId);
  if (made) return refuse(`${nameOf(made.character, 'A successor')} has already taken this seat.`);
  const id = store.create((origin) => ({ ...successorTo(dead, origin, experience), ...fields }));
  if (store.isSeated(deadId)) store.bringToTable(id, deadId);
  return id;
}

/** Everyone at this character's table, as far as this device knows them. Nobody, away from a table. */
export function tablematesOf(store: CharacterStore, id: string): { earned: number }[] {
  if (!store.isSeated(id)) return [];
  const held = Object.values(store.state.getState().sheets).filter((sheet) => store.isSeated(sheet.id));
  return [...held.map(({ character }) => character), ...summariesOf(useTable.getState())];
}
