import { isCampaign } from '../rules/played.ts';
import { nothingToDo, type Refusal } from '../rules/refusal.ts';
import { type Change, counts, type Entry } from './entry.ts';
import type { Journal } from './journal.ts';

/** Too soon for anyone to have seen the other's tap and meant to answer it. */
export const SAME_TAP_MS = 1200;
/** The server judges a tap with only a character's latest lines to hand, and must come to the same answer as a device. */
const LINES_BACK = 10;

const MOVES: Partial<Record<Change['type'], { track: 'stress' | 'hp'; up: boolean }>> = {
  takeStress: { track: 'stress', up: true },
  eraseStress: { track: 'stress', up: false },
  heal: { track: 'hp', up: true },
  takeDamage: { track: 'hp', up: false },
};

function markTapped(change: Change): number | undefined {
  return 'tapped' in change ? change.tapped : undefined;
}

/**
 * When the GM and a player both reach for bubble 6, they mean 6. The later tap would erase it if the earlier had
 * reached that screen, and mark two more if it hadn't.
 */
export function whySameTap({ lines, character }: Journal, { action, by, at }: Entry): Refusal | undefined {
  const [mark, move] = [markTapped(action), MOVES[action.type]];
  if (mark === undefined || !move || !by || isCampaign(character)) return undefined;
  const other = lines
    .slice(-LINES_BACK)
    .findLast((line) => counts(line) && MOVES[line.action.type]?.track === move.track);
  if (!other?.by || other.by.role === by.role || Math.abs(at - other.at) > SAME_TAP_MS) return undefined;

  const isDone =
    markTapped(other.action) === mark || character[move.track] === mark || MOVES[other.action.type]?.up !== move.up;
  return isDone
    ? nothingToDo(`The ${other.by.role === 'gm' ? 'GM' : 'player'} marked that at the same moment, so it counts once.`)
    : undefined;
}
