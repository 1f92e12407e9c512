import * as v from 'valibot';
import { saveReader, writeSave } from '../formats/save.ts';
import { Summary } from '../journal/summary.ts';
import { isRefusal } from '../rules/refusal.ts';
import type { Keys } from './keys.ts';

// The party as a player last saw it, so that allies can be helped after a reload with no connection.

const KEY = 'brink:party';
const read = saveReader('party', v.object({ member: v.string(), summaries: v.array(Summary) }));

export function loadParty(keys: Keys, member: string): Summary[] {
  const party = read(keys.get(KEY) ?? '');
  return isRefusal(party) || party.member !== member ? [] : party.summaries;
}

export function saveParty(keys: Keys, member: string, summaries: Summary[]): void {
  keys.set(KEY, writeSave({ member, summaries: summaries.map((summary) => ({ ...summary, rolls: [] })) }));
}

export function forgetParty(keys: Keys): void {
  keys.set(KEY, null);
}
