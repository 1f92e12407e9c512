import { type Entry, idOf } from '../journal/entry.ts';
import { hasSeen, type Journal } from '../journal/journal.ts';
import type { Found } from './scan.ts';

/** Whether a reload, with no server to ask, would find everything that this journal holds. */
export function isStored(journal: Journal, { journals, entries }: Found): boolean {
  const isInSnapshot = (entry: Pick<Entry, 'writer' | 'seq'>): boolean =>
    journals.some(({ value }) => hasSeen(value, entry));
  const loose = new Set(entries.map(({ value }) => idOf(value)));
  const latest = Object.entries(journal.seen).map(([writer, seq]) => ({ writer, seq }));
  return (
    journals.length > 0 &&
    latest.every((entry) => isInSnapshot(entry) || loose.has(idOf(entry))) &&
    // An entry's own key doesn't say that the server refused it.
    journal.lines.every((line) => line.refusal === undefined || isInSnapshot(line))
  );
}
