import { successorTo } from '../rules/creation.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { nameOf } from '../rules/words.ts';
import type { Desk } from './desk.ts';
import type { DeskState, Sheet } from './state.ts';
import { summariesOf, useTable } from './tableState.ts';

/** Whoever took this character's place, unless they have been deleted. */
export function successorOf({ sheets }: DeskState, id: string): Sheet | undefined {
  const origin = sheets[id]?.character.origin;
  return Object.values(sheets).find(({ character }) => character.predecessor === origin && !character.binned);
}

/** Returns the new character's id. */
export function makeSuccessor(desk: Desk, deadId: string, experience: number): string | Refusal {
  desk.shelf.all();
  const state = desk.store.getState();
  const dead = state.sheets[deadId]?.character;
  if (!dead?.dead) return refuse('Only a dead character has a successor.');
  const made = successorOf(state, deadId);
  if (made) return refuse(`${nameOf(made.character, 'A successor')} has already taken this seat.`);
  const id = desk.create((origin) => successorTo(dead, origin, experience));
  if (desk.isSeated(deadId)) desk.bringToTable(id, deadId);
  return id;
}

/** Everyone at this character's table, as far as this device knows them. Nobody, away from a table. */
export function tablematesOf(desk: Desk, id: string): { earned: number }[] {
  if (!desk.isSeated(id)) return [];
  const held = Object.values(desk.store.getState().sheets).filter((sheet) => desk.isSeated(sheet.id));
  return [...held.map(({ character }) => character), ...summariesOf(useTable.getState())];
}
