import * as v from 'valibot';
import { Amount, Difficulty, Flag, ItemId, listUpTo, Name, wholeNumber } from '../fields.ts';
import { LoadCost, Weapon } from '../items.ts';
import { LIMITS } from '../limits.ts';
import { term } from '../notation.ts';
import { sum } from '../numbers.ts';
import { nameOf } from '../words.ts';

const MOST_DICE = 300;

export const DiceName = v.picklist(['d20', 'd4', 'd6']);
export type DiceName = v.InferOutput<typeof DiceName>;

export const Criticals = wholeNumber('The number of critical faces', 0, 2);

const Part = v.object({ name: Name, value: wholeNumber('A part of a roll', -99, 99) });

/** Everything about a roll but the dice. It travels in the action, so a roll keeps the total it had. */
export const Check = v.object({
  dice: DiceName,
  /** The stat first, then whatever adds stars (d20) or dice (d4). */
  parts: listUpTo('parts of a roll', 12, Part),
  tag: v.nullable(ItemId),
  boost: wholeNumber('A boost', 0, 99),
  /** For an attack, the target's Evasion. */
  difficulty: v.nullable(Difficulty),
  /** Stress marked on failure, which makes this a Resistance Check. */
  stake: v.nullable(Amount),
  /** How many faces at each end of the die are critical. */
  criticals: v.optional(Criticals),
  /** Whether the outcome brings boons or banes. */
  boons: v.optional(Flag),
  drive: v.optional(wholeNumber('Drive in one roll', 0, LIMITS.drive)),
  /** What the action adds to Load. */
  load: v.optional(LoadCost),
  weapon: v.optional(v.pick(Weapon, ['name', 'die'])),
  /** The called check that it answers, or the foe that it is aimed at. */
  call: v.optional(ItemId),
  foe: v.optional(v.object({ id: ItemId, name: Name })),
  /** There is a difficulty, which that call or foe holds and the player isn't told. */
  hidden: v.optional(Flag),
  /** Other players aren't told of this roll. */
  secret: v.optional(Flag),
  /** What the roll is for, where the sheet acts on its result. */
  purpose: v.optional(v.picklist(['resist', 'vice', 'heal'])),
  /** What the character pushes themselves for. */
  pushes: v.optional(listUpTo('pushes', 2, v.picklist(['die', 'effect']))),
  assisted: v.optional(Flag),
  /** The group action that it is part of. */
  group: v.optional(ItemId),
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

/** A success at a cost. */
export const PARTIAL = 0.5;

/** How a roll went: 1 is a plain success, 4 a legendary one, and failures run from −1 to −4. */
export const Outcome = v.picklist([-4, -3, -2, -1, PARTIAL, 1, 2, 3, 4]);
export type Outcome = v.InferOutput<typeof Outcome>;

export function sumOfParts(check: Check): number {
  return sum(check.parts.map((part) => part.value));
}

/** "3 Combat + 2 Old Soldier − 2 stress". */
export function partsInWords(check: Check): string {
  return check.parts
    .map((part) => `${term(part.value)} ${nameOf(part)}`)
    .join(' ')
    .replace(/^\+ /, '');
}

/** Whether its result is carried out at once, and so is changed only by Undo. */
export function isActedOn({ purpose, group }: Check): boolean {
  return (purpose ?? group) !== undefined;
}
