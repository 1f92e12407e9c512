import * as v from 'valibot';
import { Amount, Flag, ItemId, listUpTo, Name, wholeNumber } from './fields.ts';
import { sum } from './numbers.ts';
import { nameOf } from './words.ts';

const MOST_DICE = 300;
const Part = v.object({ name: Name, value: wholeNumber('A part of a roll', -99, 99) });

/** Everything about a roll but the dice. It travels in the action, so a roll keeps the total it had. */
export const Check = v.object({
  dice: v.picklist(['d20', 'd4']),
  /** The stat first, then whatever adds stars (d20) or dice (d4). */
  parts: listUpTo('parts of a roll', 5, Part),
  tag: v.nullable(ItemId),
  boost: wholeNumber('A boost', 0, 99),
  difficulty: v.nullable(wholeNumber('A difficulty', 1, 99)),
  /** Stress marked on failure, which makes this a Resistance Check. */
  stake: v.nullable(Amount),
});
export type Check = v.InferOutput<typeof Check>;

/** What is known of the dice: rolled by the sheet, typed in from real ones, only judged, or not reported. */
export const Throw = v.variant('kind', [
  v.object({ kind: v.literal('rolled'), faces: listUpTo('dice', MOST_DICE, wholeNumber('A die', 1, 20)) }),
  v.object({ kind: v.literal('typed'), natural: wholeNumber('A roll', 1, MOST_DICE * 4) }),
  v.object({ kind: v.literal('judged'), passed: Flag }),
  v.object({ kind: v.literal('untold') }),
]);
export type Throw = v.InferOutput<typeof Throw>;

export interface Handful {
  count: number;
  sides: number;
  bonus: number;
}

/** How many d4 a score rolls. There is always at least one. */
export function poolOf(score: number): number {
  return Math.max(1, score);
}

export function handfulFor(check: Check): Handful {
  const parts = sum(check.parts.map((part) => part.value));
  return check.dice === 'd20' ? { count: 1, sides: 20, bonus: parts } : { count: poolOf(parts), sides: 4, bonus: 0 };
}

function term(value: number): string {
  return value < 0 ? `− ${-value}` : `+ ${value}`;
}

/** "d20 + 3" or "3d4". */
export function formula(check: Check): string {
  const { count, bonus } = handfulFor(check);
  if (check.dice === 'd4') return `${count}d4`;
  return bonus === 0 ? 'd20' : `d20 ${term(bonus)}`;
}

export function naturalOf(thrown: Throw): number | undefined {
  if (thrown.kind === 'rolled') return sum(thrown.faces);
  return thrown.kind === 'typed' ? thrown.natural : undefined;
}

export function totalOf(check: Check, thrown: Throw): number | undefined {
  const natural = naturalOf(thrown);
  return natural === undefined ? undefined : natural + handfulFor(check).bonus;
}

/** Undefined when the sheet can't tell: there is no difficulty, or no result. */
export function passed(check: Check, thrown: Throw): boolean | undefined {
  if (thrown.kind === 'judged') return thrown.passed;
  const total = totalOf(check, thrown);
  return total === undefined || check.difficulty === null ? undefined : total >= check.difficulty;
}

/** "3 Combat + 2 Old Soldier − 2 stress". */
export function partsInWords(check: Check): string {
  return check.parts
    .map((part) => `${term(part.value)} ${nameOf(part)}`)
    .join(' ')
    .replace(/^\+ /, '');
}

/** "12 + 3 Combat − 2 stress = 13", or "3d4 (3 Grit): 1 + 4 + 2 = 7". */
export function workingOut(check: Check, thrown: Throw): string {
  const total = totalOf(check, thrown);
  const recipe = `${formula(check)} (${partsInWords(check)})`;
  if (total === undefined) return recipe;
  if (check.dice === 'd20') return `${naturalOf(thrown)} + ${partsInWords(check)} = ${String(total).replace('-', '−')}`;
  return thrown.kind === 'rolled' ? `${recipe}: ${thrown.faces.join(' + ')} = ${total}` : `${recipe} = ${total}`;
}

export function verdictInWords(check: Check, thrown: Throw): string {
  const verdict = passed(check, thrown);
  if (verdict === undefined) return '';
  return `${verdict ? 'Passed' : 'Failed'}${check.difficulty === null ? '' : ` against ${check.difficulty}`}`;
}
