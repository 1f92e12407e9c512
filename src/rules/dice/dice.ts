import { refuse, type Refusal } from '../refusal.ts';
import { Check, DiceName, Outcome, partsInWords, Throw } from './check.ts';
import { D20 } from './d20.ts';
import { D6 } from './d6.ts';
import type { DiceKind, Handful } from './kind.ts';
import { POOL } from './pool.ts';

export const DICE: Record<DiceName, DiceKind> = { d20: D20, d4: POOL, d6: D6 };

/** The kind of dice that a rule set or a check uses. */
export function diceOf({ dice }: { dice: DiceName }): DiceKind {
  return DICE[dice];
}

export function handfulFor(check: Check): Handful {
  return diceOf(check).plan(check);
}

/** "d20 + 3" or "3d4". */
export function formula(check: Check): string {
  return diceOf(check).words.formula(check);
}

export function naturalOf(check: Check, thrown: Throw): number | undefined {
  if (thrown.kind === 'rolled') return diceOf(check).read(check, thrown.faces);
  return thrown.kind === 'typed' ? thrown.natural : undefined;
}

export function totalOf(check: Check, thrown: Throw): number | undefined {
  const natural = naturalOf(check, thrown);
  return natural === undefined ? undefined : diceOf(check).total(check, natural);
}

export function hasDifficulties(rules: { dice: DiceName }): boolean {
  return diceOf(rules).difficulties.length > 0;
}

/** Undefined when the sheet can't tell: there is no difficulty, or no result. */
export function outcomeOfThrow(check: Check, thrown: Throw): Outcome | undefined {
  if (thrown.kind === 'judged') return thrown.passed ? 1 : -1;
  const natural = naturalOf(check, thrown);
  return natural === undefined ? undefined : diceOf(check).outcome(check, natural);
}

/** "12 + 3 Combat − 2 stress = 13", or "3d4 (3 Grit): 1 + 4 + 2 = 7". */
export function workingOut(check: Check, thrown: Throw): string {
  const natural = naturalOf(check, thrown);
  if (natural === undefined) return `${formula(check)} (${partsInWords(check)})`;
  return diceOf(check).words.workingOut(check, natural, thrown.kind === 'rolled' ? thrown.faces : undefined);
}

export function whyImpossible(check: Check, thrown: Throw): Refusal | undefined {
  const { dice } = handfulFor(check);
  if (thrown.kind === 'rolled' && !couldShow(dice, thrown.faces)) return refuse(`Those dice aren’t ${formula(check)}.`);
  const natural = naturalOf(check, thrown);
  if (check.hidden && natural === undefined) return refuse('The difficulty is hidden, so say what the dice show.');
  if (check.purpose && natural === undefined) return refuse('The sheet acts on this roll, so say what the dice show.');
  if ((check.call ?? check.group) !== undefined && thrown.kind === 'untold')
    return refuse('The table is waiting to hear what the dice show.');
  if (check.stake !== null && !check.hidden && outcomeOfThrow(check, thrown) === undefined) {
    return refuse(
      thrown.kind === 'rolled'
        ? 'A Resistance Check needs a difficulty.'
        : 'A Resistance Check must pass or fail: give a difficulty and a result, or say how it went.',
    );
  }
  const [least, most] = diceOf(check).range(check);
  if (natural === undefined || (natural >= least && natural <= most)) return undefined;
  return refuse(`${dice.length === 1 ? `A d${dice[0]}` : formula(check)} can only show ${least} to ${most}.`);
}

export function couldShow(dice: number[], faces: number[]): boolean {
  return faces.length === dice.length && faces.every((face, index) => face <= (dice[index] ?? 0));
}

/** "2d6 + d8", for any dice at all. */
export function diceInWords(dice: number[]): string {
  return [...new Set(dice)]
    .map((sides) => `${dice.filter((die) => die === sides).length}d${sides}`.replace(/^1d/, 'd'))
    .join(' + ');
}

/** Stands in for dice that aren't thrown yet, to ask whether they could be. It never passes. */
export function trialThrow(check: Check | undefined): Throw {
  return check?.hidden ? { kind: 'typed', natural: diceOf(check).range(check)[0] } : { kind: 'judged', passed: false };
}
