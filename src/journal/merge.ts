import { appendAll } from './append.ts';
import { entryOf } from './entry.ts';
import { holdsCampaign, nextChecksum, type Journal } from './journal.ts';

/** Whether `journal` has taken every entry that `other` has. */
export function covers(journal: Journal, other: Journal): boolean {
  return Object.entries(other.seen).every(([writer, seq]) => seq <= (journal.seen[writer] ?? 0));
}

/** Whether the other's lines hold every entry that `journal` lacks, none having been folded away. */
export function canExtend(journal: Journal, other: Journal): boolean {
  // Every player at a table knows each character's id, and could bring a blank sheet under one to be merged with the
  // real one, notes and all. They don't know its origin.
  if (journal.base.origin !== other.base.origin || holdsCampaign(journal) !== holdsCampaign(other)) return false;
  const seen = { ...journal.seen };
  for (const { writer, seq } of other.lines) if (seq === (seen[writer] ?? 0) + 1) seen[writer] = seq;
  return covers({ ...journal, seen }, other);
}

/** `journal` with the other's entries appended, if it can be. */
export function extend(journal: Journal, other: Journal): Journal | undefined {
  if (!canExtend(journal, other)) return undefined;
  return covers(journal, other) ? journal : appendAll(journal, other.lines.map(entryOf));
}

/**
 * One journal holding the entries of both, in the first's order where it can. Undefined when each has folded away
 * entries that the other lacks.
 */
export function merge(first: Journal, second: Journal): Journal | undefined {
  return extend(first, second) ?? extend(second, first);
}

/** For journals that can't merge, once the loser is kept as a copy: the winner counts the loser's entries as seen. */
export function supersede(winner: Journal, loser: Journal): Journal {
  const seen = { ...winner.seen };
  for (const [writer, seq] of Object.entries(loser.seen)) seen[writer] = Math.max(seq, seen[writer] ?? 0);
  return { ...winner, seen, mark: nextChecksum(winner.mark, `>${loser.mark}`) };
}
