import { append, appendIfAllowed } from '../../src/journal/append.ts';
import { type Change, type Entry, idOf } from '../../src/journal/entry.ts';
import { type Journal, nextSeq } from '../../src/journal/journal.ts';
import { isRefusal } from '../../src/rules/refusal.ts';
import { accepted } from './characters.ts';

export const ANN = 'annannan';
export const BOB = 'bobbobbo';

/** A writer's next entry for this journal: Ann's, unless told. */
export function nextEntry(journal: Journal, action: Change, fields: Partial<Entry> = {}): Entry {
  const { writer = ANN } = fields;
  return { writer, seq: nextSeq(journal, writer), at: 1000, action, ...fields };
}

/** The journal after these changes, all of which must be allowed. */
export function record(journal: Journal, changes: Change[], fields: Partial<Entry> = {}): Journal {
  return changes.reduce((sofar, change) => accepted(appendIfAllowed(sofar, nextEntry(sofar, change, fields))), journal);
}

/** The journal after these changes arrive from elsewhere, so that refused ones are kept too. */
export function receive(journal: Journal, changes: Change[], fields: Partial<Entry> = {}): Journal {
  return changes.reduce((sofar, change) => append(sofar, nextEntry(sofar, change, fields)), journal);
}

export function whyNotRecorded(journal: Journal, change: Change, fields: Partial<Entry> = {}): string | undefined {
  const outcome = appendIfAllowed(journal, nextEntry(journal, change, fields));
  return isRefusal(outcome) ? outcome.refused : undefined;
}

export const undo = (seq: number, writer: string = ANN): Change => ({ type: 'undo', target: idOf({ writer, seq }) });
export const redo = (seq: number, writer: string = ANN): Change => ({ type: 'redo', target: idOf({ writer, seq }) });

export function times<Item>(count: number, item: Item): Item[] {
  return Array.from({ length: count }, () => item);
}
