import { createHash, createHmac, randomBytes, randomInt } from 'node:crypto';
import { type Entry, idOf } from '../journal/entry.ts';

/** No 0, 1, I, L or O, which are misread across a table. */
const CODE_LETTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

export function newCode(): string {
  return Array.from({ length: 8 }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

export function newId(): string {
  return randomInt(36 ** 8)
    .toString(36)
    .padStart(8, '0');
}

export function newKey(): string {
  return randomBytes(32).toString('hex');
}

/** A key has 256 random bits, so a fast hash is enough. */
export function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

/** Proves, when a player's device hands an entry back, that this table once stamped it with this author. */
export function sealOf(secret: string, id: string, entry: Entry): string {
  const { by } = entry;
  const stamped = [id, idOf(entry), by?.role, by?.role === 'ally' && by.member, entry.action];
  return createHmac('sha256', secret).update(JSON.stringify(stamped)).digest('base64url').slice(0, 22);
}
