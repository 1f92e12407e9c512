import type { Unreadable } from '../formats/check.ts';
import { readJournal, writeSave } from '../formats/save.ts';
import type { Journal } from '../journal/journal.ts';
import { isRefusal } from '../rules/refusal.ts';

// A tap's journal is measured and then stored. Writing it out is a good part of a tap's work, so that is done once.

const sizes = new WeakMap<Journal, number>();
let latest: { journal: Journal; text: string } | undefined;

export function textOf(journal: Journal): string {
  if (latest?.journal !== journal) latest = { journal, text: writeSave(journal) };
  sizes.set(journal, latest.text.length);
  return latest.text;
}

export function journalIn(text: string): Journal | Unreadable {
  const journal = readJournal(text);
  if (!isRefusal(journal)) sizes.set(journal, text.length);
  return journal;
}

/** In characters, as stored. */
export function sizeOf(journal: Journal): number {
  return sizes.get(journal) ?? textOf(journal).length;
}
