import type { ActionType } from '../rules/action.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { type Author, type Change, isSwitch, type Line } from './entry.ts';

const GM_ONLY = new Set<string>(['answerLastTask', 'callDeathRoll'] satisfies ActionType[]);
const OPEN_TO_ALLIES = new Set<string>(['boon', 'boost'] satisfies ActionType[]);

const PLAYER_DECIDES = new Set<string>([
  'offerLastTask',
  'rollForDeath',
  'declineDeathRoll',
  'resist',
] satisfies ActionType[]);

export const PLAYERS_CHOICE = refuse('That is the player’s choice. The GM can answer only while their device is away.');

/** A journal can't judge these alone, since it doesn't know who is connected. */
export function isPlayersChoice(change: Change): boolean {
  return PLAYER_DECIDES.has(change.type);
}

export const NOT_YOURS = refuse('You can only give boons and boosts to another player’s character.');

/** Why this author may not make this change. `target` is the line that an undo or redo names. */
export function forbids(by: Author | undefined, change: Change, target: Line | undefined): Refusal | undefined {
  if (by === undefined || by.role === 'gm') return undefined;
  if (by.role === 'ally') {
    const undoesOwn = isSwitch(change) && target?.by?.role === 'ally' && target.by.member === by.member;
    return undoesOwn || OPEN_TO_ALLIES.has(change.type) ? undefined : NOT_YOURS;
  }
  if (target?.by?.role === 'gm') return refuse('Only the GM can undo or redo the GM’s actions.');
  return GM_ONLY.has(change.type) ? refuse('Only the GM can do that.') : undefined;
}
