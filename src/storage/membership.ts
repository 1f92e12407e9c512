import * as v from 'valibot';
import { saveReader, writeSave } from '../formats/save.ts';
import { ShortId } from '../journal/entry.ts';
import { CharacterId } from '../rules/fields.ts';
import { isRefusal } from '../rules/refusal.ts';
import type { Keys } from './keys.ts';

export const MEMBERSHIP_KEY = 'brink:table';

/** This browser's place at a live table. It holds no play, so its key can be rewritten. */
const Membership = v.object({
  /** The secret that the server knows this device by. */
  key: v.string(),
  role: v.picklist(['gm', 'player']),
  member: ShortId,
  /** The characters that the server puts in order. */
  seats: v.array(CharacterId),
  /** Those among them that the server has yet to accept. */
  arriving: v.array(CharacterId),
  /** For an arriving character, the one whom they succeed or replace. */
  follows: v.optional(v.record(CharacterId, CharacterId)),
  /** Characters who were taken from this device, which keeps a copy. */
  left: v.optional(v.array(CharacterId)),
});
export type Membership = v.InferOutput<typeof Membership>;

const read = saveReader('membership', v.nullable(Membership));

export function loadMembership(keys: Keys): Membership | undefined {
  const membership = read(keys.get(MEMBERSHIP_KEY) ?? '');
  return isRefusal(membership) ? undefined : (membership ?? undefined);
}

export function membershipText(membership: Membership | undefined): string {
  return writeSave(membership ?? null);
}
