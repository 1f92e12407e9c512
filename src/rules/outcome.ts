// What a roll comes to: its outcome, its boons or banes, and an attack's damage.

import type { LastRoll } from './character.ts';
import { Check, DiceName, Outcome } from './dice/check.ts';
import { diceOf, naturalOf, outcomeOfThrow, totalOf } from './dice/dice.ts';
import { clamp } from './numbers.ts';
import { capitalised, nameOf, plural } from './words.ts';

export type Rolled = Omit<LastRoll, 'paid'>;

const STEPS = [
  { name: '', boons: 0, banes: 1 },
  { name: 'critical ', boons: 1, banes: 2 },
  { name: 'overwhelming ', boons: 2, banes: 4 },
  { name: 'legendary ', boons: 4, banes: 8 },
] as const;

function stepOf(outcome: Outcome): (typeof STEPS)[number] {
  return STEPS[Math.abs(outcome) - 1] ?? STEPS[0];
}

/** Two successes or two failures add up. Otherwise the second die stands, and the table's ruling stands over both. */
export function outcomeOf({ check, thrown, second, ruled, judged }: Rolled): Outcome | undefined {
  if (check.hidden) return ruled ?? judged;
  const [first, next] = [outcomeOfThrow(check, thrown), second && outcomeOfThrow(check, second)];
  return ruled ?? (first && next && first * next > 0 ? ((first + next) as Outcome) : (next ?? first));
}

export function hasFailed(roll: Rolled | null): boolean {
  return roll !== null && (outcomeOf(roll) ?? 0) < 0;
}

/** 1 up to a difficulty of 12, one more for every three after that, and 6 from 25. More than 1 would give a hidden one away. */
function tierOf({ boons, difficulty, hidden }: Check): number {
  if (boons && hidden) return 1;
  return boons && difficulty !== null ? clamp(Math.ceil((difficulty - 9) / 3), 1, 6) : 0;
}

export function boonsLeft(roll: Rolled): number {
  const outcome = outcomeOf(roll);
  if (outcome === undefined || outcome < 0) return 0;
  return 2 * tierOf(roll.check) * stepOf(outcome).boons + (roll.check.drive ?? 0) - (roll.spent ?? 0);
}

export function banesLeft(roll: Rolled): number {
  const outcome = outcomeOf(roll);
  if (outcome === undefined || outcome > 0 || roll.check.stake !== null) return 0;
  return tierOf(roll.check) * stepOf(outcome).banes + (roll.addedBanes ?? 0) - (roll.spent ?? 0);
}

/** Undefined unless this is an attack whose total and Evasion are known. */
export function rawDamageOf({ check, thrown, addedDamage = 0 }: Rolled): number | undefined {
  const total = totalOf(check, thrown);
  if (!check.weapon || total === undefined || check.difficulty === null) return undefined;
  return total > check.difficulty ? total - check.difficulty + addedDamage : 0;
}

/** "Critical success", or whatever these dice call it. */
export function outcomeName(outcome: Outcome, rolled?: { dice: DiceName }): string {
  const own = rolled && diceOf(rolled).words.outcomes?.[outcome];
  return own ?? capitalised(stepOf(outcome).name + (outcome > 0 ? 'success' : 'failure'));
}

/** Below 0, it clears stress. */
export function costOfResisting(natural: number): number {
  return 6 - natural;
}

/** What this natural means, with dice that need no difficulty. */
export function naturalInWords(check: Check, natural: number): string {
  const cost = costOfResisting(natural);
  if (check.purpose === 'resist') return cost < 0 ? `Clears ${-cost} stress` : `Costs ${cost} stress`;
  if (check.purpose === 'vice') return `Clears ${diceOf(check).total(check, natural)} stress`;
  return outcomeName(diceOf(check).outcome(check, natural) ?? 1, check);
}

/** The outcome's name, or for an attack "Hit for 5 raw damage". Empty where the sheet can't tell. */
export function headlineOf(roll: Rolled): string {
  const [outcome, damage] = [outcomeOf(roll), rawDamageOf(roll)];
  if (outcome === undefined) return '';
  const natural = naturalOf(roll.check, roll.thrown);
  if (roll.check.purpose && natural !== undefined) return naturalInWords(roll.check, natural);
  if (!roll.check.weapon) return outcomeName(outcome, roll.check);
  return outcome < 0 ? 'Miss' : `Hit${damage ? ` for ${damage} raw damage` : ''}`;
}

export function againstInWords({ difficulty, weapon, foe }: Check): string {
  if (foe) return ` against ${nameOf(foe)}`;
  return difficulty === null ? '' : ` against ${weapon ? 'Evasion ' : ''}${difficulty}`;
}

/** "Critical success against 16, for 6 boons". */
export function verdictInWords(roll: Rolled): string {
  const [headline, boons, banes] = [headlineOf(roll), boonsLeft(roll), banesLeft(roll)];
  const brings = boons + banes > 0 ? `, for ${boons > 0 ? plural(boons, 'boon') : plural(banes, 'bane')}` : '';
  return headline && headline + againstInWords(roll.check) + brings;
}
