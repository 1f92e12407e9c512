import { newCharacter } from '../rules/creation.ts';
import type { RuleSet } from '../rules/ruleSet.ts';
import { isLiving } from '../rules/status.ts';
import type { Desk } from './desk.ts';
import type { DeskState } from './state.ts';

/** The newest living character that this device has at its table. */
export function characterInPlay({ sheets, membership }: DeskState): string | undefined {
  return membership?.seats.findLast((id) => sheets[id] && isLiving(sheets[id].character));
}

/** A new character, who sits down at this device's table if it is at one. */
export function startCharacter(desk: Desk, rules: RuleSet): string {
  const id = desk.create((origin, seat) => newCharacter(rules, origin, seat));
  desk.bringToTable(id);
  return id;
}

/** A player with nobody to play who opens an import means to play it. Anyone else may only be looking. */
export function seatIfChoosing(desk: Desk, id: string): void {
  if (desk.membership?.role === 'player' && characterInPlay(desk.store.getState()) === undefined) desk.bringToTable(id);
}
