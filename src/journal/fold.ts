import { apply } from '../rules/apply.ts';
import { isRefusal } from '../rules/refusal.ts';
import { counts, idOf, type Line } from './entry.ts';
import type { Journal } from './journal.ts';

const lengths = new WeakMap<Line, number>();

function lengthOf(line: Line): number {
  let length = lengths.get(line);
  if (length === undefined) {
    // The author and time are left out: a server stamps them, and must fold at the same point as the device.
    length = JSON.stringify(line.action).length + line.text.length + (line.refusal?.length ?? 0);
    lengths.set(line, length);
  }
  return length;
}

/** Moves the oldest lines into the base until the rest fit. The newest line stays, and so does one it undid. */
export function fold(journal: Journal, mostLines: number, mostText: number): Journal {
  let { base } = journal;
  let text = journal.lines.reduce((total, line) => total + lengthOf(line), 0);
  const newest = journal.lines.at(-1);
  const justUndone = newest?.action.type === 'undo' && newest.refusal === undefined ? newest.action.target : undefined;
  let folded = 0;
  for (const line of journal.lines) {
    const left = journal.lines.length - folded;
    if (left === 1 || idOf(line) === justUndone || (left <= mostLines && text <= mostText)) break;
    const next = counts(line) ? apply(base, line.action) : base;
    if (!isRefusal(next)) base = next;
    text -= lengthOf(line);
    folded++;
  }
  return folded === 0 ? journal : { ...journal, base, lines: journal.lines.slice(folded) };
}
