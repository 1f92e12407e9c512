import { createHash, randomBytes, randomInt } from 'node:crypto';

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

/** An id that is always the same for these words, and that nobody can choose. */
export function idFrom(words: string): string {
  return (createHash('sha256').update(words).digest().readUIntBE(0, 6) % 36 ** 8).toString(36).padStart(8, '0');
}
