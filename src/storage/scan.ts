import { readDraft, readEntry, readJournal } from '../formats/save.ts';
import { type Entry, idOf } from '../journal/entry.ts';
import type { Journal } from '../journal/journal.ts';
import type { Action } from '../rules/action.ts';
import { isRefusal, type Refusal } from '../rules/refusal.ts';
import { type KeyName, keyNames, type Keys } from './keys.ts';

export interface Stored<Value> {
  key: string;
  text: string;
  value: Value;
}

/** Everything in storage for one character. */
export interface Found {
  gone: boolean;
  /** Newest first. */
  journals: Stored<Journal>[];
  entries: Stored<Entry>[];
  drafts: Stored<Action>[];
  unreadable: Stored<Refusal>[];
  /** A stand-in for each damaged entry. */
  gaps: Entry[];
}

export function nothingFound(): Found {
  return { gone: false, journals: [], entries: [], drafts: [], unreadable: [], gaps: [] };
}

function standIn({ rest }: KeyName, siblings: Stored<Entry>[]): Entry[] {
  const [, writer, seq] = /^([a-z0-9]{8}):([1-9]\d{0,8})$/.exec(rest) ?? [];
  if (writer === undefined) return [];
  const before = siblings.find(({ value }) => idOf(value) === idOf({ writer, seq: Number(seq) - 1 }));
  return [{ writer, seq: Number(seq), at: before?.value.at ?? 0, action: { type: 'unreadable' } }];
}

/** Reads a character's keys. What `known` already holds, with the same text, isn't parsed again. */
export function scan(keys: Keys, id: string, known: Found): Found {
  const found = nothingFound();
  const damagedEntries: KeyName[] = [];

  function read<Value>(
    key: string,
    into: Stored<Value>[],
    from: Stored<Value>[],
    parse: (text: string) => Value | Refusal,
  ): boolean {
    const text = keys.get(key);
    if (text === null) return true;
    const value = from.find((stored) => stored.key === key && stored.text === text)?.value ?? parse(text);
    if (isRefusal(value)) found.unreadable.push({ key, text, value });
    else into.push({ key, text, value });
    return !isRefusal(value);
  }

  for (const name of keyNames(keys, id).toReversed()) {
    if (name.kind === 'gone') found.gone = true;
    else if (name.kind === 'journal') read(name.key, found.journals, known.journals, readJournal);
    else if (name.kind === 'draft') read(name.key, found.drafts, known.drafts, readDraft);
    else if (!read(name.key, found.entries, known.entries, readEntry)) damagedEntries.push(name);
  }
  found.gaps = damagedEntries.flatMap((name) => standIn(name, found.entries));
  return found;
}
