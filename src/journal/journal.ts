import * as v from 'valibot';
import { Character } from '../rules/character.ts';
import { listUpTo, Time, wholeNumber } from '../rules/fields.ts';
import { type Entry, idOf, isSwitch, Line, Seq, ShortId } from './entry.ts';

export const MOST_LINES = 200;
export const MOST_TEXT = 100_000;
/** Undo and redo may run this far past both limits, so that undoing everything and redoing it all loses nothing. */
export const SWITCH_ROOM = 4;

export const Journal = v.object({
  /** When the character had last changed before this journal began. */
  since: Time,
  base: Character,
  /** One over the limit at most, while the oldest is kept for a redo. */
  lines: listUpTo('history lines', MOST_LINES * SWITCH_ROOM + 1, Line),
  /** The last sequence number taken from each writer. Never pruned. */
  seen: v.record(ShortId, Seq),
  /** A checksum of every entry taken, in order, under its stored name. Two copies with the same one are in step. */
  mark: wholeNumber('A mark', 0, Number.MAX_SAFE_INTEGER),
  /** The base with the lines replayed on it. */
  character: Character,
});
export type Journal = v.InferOutput<typeof Journal>;

export function startJournal(character: Character, since: number = character.seat): Journal {
  return { since, base: character, lines: [], seen: {}, mark: 0, character };
}

export function hasSeen(journal: Journal, entry: Pick<Entry, 'writer' | 'seq'>): boolean {
  return entry.seq <= (journal.seen[entry.writer] ?? 0);
}

export function nextSeq(journal: Journal, writer: string): number {
  return (journal.seen[writer] ?? 0) + 1;
}

/** When the character last changed. A trip to the bin or the bench doesn't make a sheet newer. */
export function changedAt(journal: Journal): number {
  const isChange = ({ action, refusal }: Line): boolean => {
    const deed = isSwitch(action) ? journal.lines.find((line) => idOf(line) === action.target)?.action : action;
    return refusal === undefined && !['bin', 'swap', 'bench'].includes(deed?.type ?? '');
  };
  return journal.lines.findLast(isChange)?.at ?? journal.since;
}

/** A polynomial hash whose modulus, a prime under 2^44, keeps every step exact in a double. */
export function nextChecksum(mark: number, event: string): number {
  let hash = mark;
  for (let index = 0; index < event.length; index++) hash = (hash * 257 + event.charCodeAt(index)) % 17_592_186_044_399;
  return hash;
}
