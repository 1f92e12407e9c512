import * as v from 'valibot';
import { Campaign } from '../rules/campaign/campaign.ts';
import { Character } from '../rules/character.ts';
import { checked, listUpTo, Time, wholeNumber } from '../rules/fields.ts';
import { isCampaign, Played } from '../rules/played.ts';
import { type Entry, Line, Seq, ShortId, targetOf } from './entry.ts';

export const MOST_LINES = 200;
export const MOST_TEXT = 100_000;
/** Undo and redo may run this far past both limits, so that undoing everything and redoing it all loses nothing. */
export const SWITCH_ROOM = 4;

const Fields = v.object({
  /** When the character had last changed before this journal began. */
  since: Time,
  base: Played,
  /** One over the limit at most, while the oldest is kept for a redo. */
  lines: listUpTo('history lines', MOST_LINES * SWITCH_ROOM + 1, Line),
  /** The last sequence number taken from each writer. Never pruned. */
  seen: v.record(ShortId, Seq),
  /** A checksum of every entry taken, in order, under its stored name. Two copies with the same one are in step. */
  mark: wholeNumber('A mark', 0, Number.MAX_SAFE_INTEGER),
  /** The base with the lines replayed on it. The name is the stored format's: it can also be the GM's campaign. */
  character: Played,
});

export type Journal<Held extends Played = Played> = Omit<v.InferOutput<typeof Fields>, 'base' | 'character'> & {
  base: Held;
  character: Held;
};

export const Journal = checked(Fields, ({ base, character }) =>
  isCampaign(base) === isCampaign(character) ? undefined : 'It mixes a character with a campaign.',
);

export function holdsCharacter(journal: Journal): journal is Journal<Character> {
  return !isCampaign(journal.character);
}

export function holdsCampaign(journal: Journal): journal is Journal<Campaign> {
  return isCampaign(journal.character);
}

/** Of several campaigns, the one that was last taken up. */
export function campaignInUse<Holder extends { id: string; journal: Journal<Campaign> }>(
  holders: Holder[],
): Holder | undefined {
  return holders
    .filter(({ journal }) => !journal.character.binned)
    .toSorted(
      (one, other) => other.journal.character.seat - one.journal.character.seat || (one.id < other.id ? -1 : 1),
    )[0];
}

export function startJournal<Held extends Played>(character: Held, since: number = character.seat): Journal<Held> {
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
    const deed = targetOf(action, journal.lines)?.action ?? action;
    return refusal === undefined && !['bin', 'swap', 'bench'].includes(deed.type);
  };
  return journal.lines.findLast(isChange)?.at ?? journal.since;
}

/** A polynomial hash whose modulus, a prime under 2^44, keeps every step exact in a double. */
export function nextChecksum(mark: number, event: string): number {
  let hash = mark;
  for (let index = 0; index < event.length; index++) hash = (hash * 257 + event.charCodeAt(index)) % 17_592_186_044_399;
  return hash;
}
