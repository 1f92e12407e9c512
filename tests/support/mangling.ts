import { deflateSync } from 'node:zlib';
import { MOST_BYTES } from '../../src/formats/parseFile.ts';
import type { Chance } from './chance.ts';

const JUNK = [
  null,
  true,
  -1,
  0,
  1,
  3,
  20,
  0.5,
  1e21,
  '',
  'x',
  '__proto__',
  'constructor',
  '\ud800',
  'y'.repeat(30_000),
  [],
  [[]],
  {},
  { length: 9 },
];

function branchesOf(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== 'object' || value === null) return [];
  const parent = value as Record<string, unknown>;
  return Object.keys(parent).flatMap((key) => [
    [parent, key] as [Record<string, unknown>, string],
    ...branchesOf(parent[key]),
  ]);
}

/** The same JSON with one to three values removed, replaced by junk, or swapped for another of its values. */
function mangleJson(text: string, chance: Chance): string {
  const json: unknown = JSON.parse(text);
  const branches = branchesOf(json);
  for (let cuts = 1 + chance.below(3); cuts > 0; cuts--) {
    const [parent, key] = chance.pick(branches);
    const [otherParent, otherKey] = chance.pick(branches);
    parent[key] = structuredClone([undefined, JUNK[chance.below(JUNK.length)], otherParent[otherKey]][chance.below(3)]);
  }
  return JSON.stringify(json);
}

/** The same text cut short, or with a stretch dropped, doubled or overwritten. */
export function mangleText(text: string, chance: Chance): string {
  const from = chance.below(text.length);
  const to = from + 1 + chance.below(12);
  const noise = String.fromCharCode(chance.below(128));
  const [head, middle, tail] = [text.slice(0, from), text.slice(from, to), text.slice(to)];
  return chance.pick([head, head + tail, head + middle + middle + tail, head + noise + text.slice(from + 1)]);
}

export function mangle(text: string, chance: Chance): string {
  return chance.below(4) === 0 ? mangleText(text, chance) : mangleJson(text, chance);
}

export function asLink(text: string | Buffer): string {
  return deflateSync(text).toString('base64url');
}

const HEADING = '{"format":"brink-characters","version":1,"made":"2027-01-01","characters":';
const ROOM = MOST_BYTES - 200;

/** The costliest texts that are within the size limit. */
export const WORST_TEXTS: Record<string, () => string> = {
  'endless nesting': () => HEADING + '['.repeat(ROOM),
  'deep nesting': () => `${HEADING}${'['.repeat(ROOM / 2)}${']'.repeat(ROOM / 2)}}`,
  'millions of characters': () => `${HEADING}[${'{},'.repeat(ROOM / 3)}{}]}`,
  'millions of numbers': () => `${HEADING}[${'0,'.repeat(ROOM / 2)}0]}`,
  'just under a million items': () => `${HEADING}[${'{},'.repeat(999_000)}{}]}`,
  'one huge string': () => `${HEADING}"${'a'.repeat(ROOM)}"}`,
};

/** A link of 100 kB that would inflate to 100 MB. */
export function linkBomb(): string {
  return asLink(Buffer.alloc(5 * MOST_BYTES, ' '));
}
