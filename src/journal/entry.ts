import * as v from 'valibot';
import { Action } from '../rules/action.ts';
import { CharacterId, Name, phraseUpTo, textUpTo, Time, wholeNumber } from '../rules/fields.ts';

export const ShortId = v.pipe(v.string(), v.regex(/^[a-z0-9]{8}$/, 'This id must be 8 small letters or digits.'));
export const Seq = wholeNumber('A sequence number', 1, 1_000_000_000);

/** Who acted, at a live table. An entry made away from a table has no author. */
export const Author = v.variant('role', [
  v.object({ role: v.picklist(['player', 'gm']) }),
  v.object({ role: v.literal('ally'), member: ShortId, name: Name }),
]);
export type Author = v.InferOutput<typeof Author>;

const Switch = v.object({ type: v.picklist(['undo', 'redo']), target: textUpTo('An entry id', 20) });
export type Switch = v.InferOutput<typeof Switch>;

/** Stands in for an entry whose saved copy is damaged, so that the entries after it still count. */
const Unreadable = v.object({ type: v.literal('unreadable') });

export type Change = Action | Switch | v.InferOutput<typeof Unreadable>;

const Change: v.GenericSchema<Change> = v.lazy((input) => {
  const type = (input as { type?: unknown } | null)?.type;
  if (type === 'undo' || type === 'redo') return Switch;
  return type === 'unreadable' ? Unreadable : Action;
});

export const Entry = v.object({
  writer: ShortId,
  seq: Seq,
  at: Time,
  by: v.optional(Author),
  /** Shared by the entries of one gesture, which are undone together. */
  batch: v.optional(ShortId),

  action: Change,
});
export type Entry = v.InferOutput<typeof Entry>;

/** An entry, and the character that it is for. */
export const AddressedEntry = v.object({ id: CharacterId, entry: Entry });
export type AddressedEntry = v.InferOutput<typeof AddressedEntry>;

/** An entry, with any refusal that can't be worked out again from the journal alone. */
export const Judged = v.object({ ...Entry.entries, refusal: v.optional(phraseUpTo('A refusal', 21_000)) });
export type Judged = v.InferOutput<typeof Judged>;

/** An entry once a journal has taken it. One with a refusal was never applied. */
export const Line = v.object({
  ...Judged.entries,
  text: phraseUpTo('A history line', 20_000),

  /** Undone. */
  off: v.optional(v.boolean()),
  /** Played under earlier rules and already part of the base, so it can be read but not replayed. */
  final: v.optional(v.boolean()),
});
export type Line = v.InferOutput<typeof Line>;

export function idOf(entry: Pick<Entry, 'writer' | 'seq'>): string {
  return `${entry.writer}:${entry.seq}`;
}

export function isSwitch(change: Change): change is Switch {
  return change.type === 'undo' || change.type === 'redo';
}

export function isAction(change: Change): change is Action {
  return !isSwitch(change) && change.type !== 'unreadable';
}

/** A line that undo and redo can switch. */
export function isSwitchable(line: Line): line is Line & { action: Action } {
  return line.refusal === undefined && !line.final && isAction(line.action);
}

export function counts(line: Line): line is Line & { action: Action } {
  return !line.off && isSwitchable(line);
}

export function entryOf({ writer, seq, at, by, batch, action, refusal }: Line): Judged {
  return { writer, seq, at, by, batch, action, refusal };
}

/** The line that an undo or redo names. */
export function targetOf(change: Change, lines: Line[]): Line | undefined {
  return isSwitch(change) ? lines.findLast((line) => idOf(line) === change.target) : undefined;
}
