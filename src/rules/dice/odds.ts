import { sum, upTo } from '../numbers.ts';
import { naturalInWords } from '../outcome.ts';
import { Check } from './check.ts';
import { diceOf, hasDifficulties } from './dice.ts';

/** The exact chance, from 0 to 1, of a natural for which this holds. */
export function chanceOf(check: Check, holds: (natural: number) => boolean): number {
  const ways = diceOf(check).ways(check);
  return sum(ways.filter((_, natural) => holds(natural))) / sum(ways);
}

/** Criticals included. */
export function chanceToPass(check: Check, difficulty: number | null): number {
  return chanceOf(check, (natural) => (diceOf(check).outcome({ ...check, difficulty }, natural) ?? 0) > 0);
}

/** The chance of each thing that the dice alone can decide, best first. */
function spreadInWords(check: Check): string {
  const [least, most] = diceOf(check).range(check);
  const label = (natural: number): string => naturalInWords(check, natural);
  return [...new Set(upTo(most, least).toReversed().map(label))]
    .map((words) => `${words} ${percent(chanceOf(check, (natural) => label(natural) === words))}`)
    .join(' · ');
}

/** A percentage that never rounds a possibility away. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return 'under 0.1%';
  if (chance < 1 && chance > 0.999) return 'over 99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}

/** `calm` is the same check with no stress, which shows what stress is costing. */
export function oddsInWords(check: Check, calm: Check): string {
  if (!hasDifficulties(check)) return spreadInWords(check);
  if (check.difficulty === null) return '';
  const [chance, calmChance] = [chanceToPass(check, check.difficulty), chanceToPass(calm, check.difficulty)];
  const gap = percent(Math.abs(calmChance - chance));
  const stress = chance === calmChance ? '' : ` Stress ${chance < calmChance ? 'costs' : 'gains'} you ${gap}.`;
  return `${percent(chance)} to ${check.weapon ? 'hit' : 'pass'}.${stress}`;
}
