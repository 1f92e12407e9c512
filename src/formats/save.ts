import * as v from 'valibot';
import { Entry } from '../journal/entry.ts';
import { Journal } from '../journal/journal.ts';
import { underTodaysRules } from '../journal/replay.ts';
import { Action } from '../rules/action.ts';
import { RULES_VERSION } from '../rules/apply.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';
import { shareBase, unshareBase } from './sharedBase.ts';
import { parseJson, validate } from './validate.ts';
import { FORMAT_VERSION, migrate, Versioned } from './migrations/migrate.ts';
import type { StoredKind } from './migrations/step.ts';

/** All that a newer release is relied on to keep. */
const Envelope = v.looseObject({ ...Versioned.entries, rules: v.fallback(v.number(), 0) });
const NEWER = refuse('It was saved by a newer version of Brink.', 'newer');

export function writeSave(data: object | null): string {
  return JSON.stringify({ version: FORMAT_VERSION, rules: RULES_VERSION, data });
}

/** Returns a reader for one kind of stored value. `upgrade` sees what older rules stored. */
export function saveReader<Data>(
  kind: StoredKind,
  schema: v.GenericSchema<unknown, Data>,
  upgrade: (data: Data) => Data = (data) => data,
): (text: string) => Data | Refusal {
  const Save = v.object({ data: schema });
  return (text) => {
    const json = parseJson(text);
    if (json === undefined) return refuse('It is cut off or garbled.');
    const envelope = validate(Envelope, json);
    if (isRefusal(envelope)) return envelope;
    if (envelope.version > FORMAT_VERSION || envelope.rules > RULES_VERSION) return NEWER;
    const save = validate(Save, { data: migrate(kind, envelope.data, envelope.version) });
    if (isRefusal(save)) return save;
    return envelope.rules < RULES_VERSION ? upgrade(save.data as Data) : (save.data as Data);
  };
}

export function writeJournal(journal: Journal): string {
  return writeSave(shareBase(journal));
}

export const readJournal = saveReader(
  'journal',
  v.pipe(v.unknown(), v.transform(unshareBase), Journal),
  underTodaysRules,
);
export const readEntry = saveReader('entry', Entry);
export const readDraft = saveReader('draft', Action);
