import * as v from 'valibot';
import { Entry } from '../journal/entry.ts';
import { Journal } from '../journal/journal.ts';
import { Action } from '../rules/action.ts';
import { RULES_VERSION } from '../rules/apply.ts';
import { isRefusal, refuse } from '../rules/refusal.ts';
import { check, parseJson, type Unreadable } from './check.ts';

const SAVE_VERSION = 1;

/** All that a newer release is relied on to keep. */
const Envelope = v.object({ version: v.number(), rules: v.fallback(v.number(), 0) });
const NEWER: Unreadable = { refused: 'It was saved by a newer version of Brink.', newer: true };

export function writeSave(data: object): string {
  return JSON.stringify({ version: SAVE_VERSION, rules: RULES_VERSION, data });
}

/** Returns a reader for one kind of stored value. `upgrade` sees what older rules stored. */
export function saveReader<Data>(
  schema: v.GenericSchema<unknown, Data>,
  upgrade: (data: Data) => Data = (data) => data,
): (text: string) => Data | Unreadable {
  const Save = v.object({ version: v.literal(SAVE_VERSION), rules: v.number(), data: schema });
  return (text) => {
    const json = parseJson(text);
    if (json === undefined) return refuse('It is cut off or garbled.');
    const envelope = check(Envelope, json);
    if (isRefusal(envelope)) return envelope;
    if (envelope.version > SAVE_VERSION || envelope.rules > RULES_VERSION) return NEWER;
    const save = check(Save, json);
    if (isRefusal(save)) return save;
    return envelope.rules < RULES_VERSION ? upgrade(save.data as Data) : (save.data as Data);
  };
}

/** New rules never replay old lines: the character as it was saved becomes the base. */
export const readJournal = saveReader(Journal, (journal) => ({ ...journal, base: journal.character, lines: [] }));
export const readEntry = saveReader(Entry);
export const readDraft = saveReader(Action);
