import { sum } from '../numbers.ts';
import { Check } from './check.ts';
import { diceOf, handfulFor } from './dice.ts';

/** The exact chance, from 0 to 1, that the check passes this difficulty, criticals included. */
export function chanceToPass(check: Check, difficulty: number | null): number {
  // ways[n] is the number of ways that the dice so far can add up to n.
  let ways = [1];
  for (const sides of handfulFor(check).dice) {
    const before = ways;
    ways = Array.from({ length: before.length + sides }, (_, n) => sum(before.slice(Math.max(0, n - sides), n)));
  }
  const passes = (natural: number): boolean => (diceOf(check).outcome({ ...check, difficulty }, natural) ?? 0) > 0;
  return sum(ways.filter((_, natural) => passes(natural))) / sum(ways);
}

/** A percentage that never rounds a possibility away. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return 'under 0.1%';
  if (chance < 1 && chance > 0.999) return 'over 99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}

/** `calm` is the same check with no stress, which shows what stress is costing. */
export function oddsInWords(check: Check, calm: Check): string {
  if (check.difficulty === null) return '';
  const [chance, calmChance] = [chanceToPass(check, check.difficulty), chanceToPass(calm, check.difficulty)];
  const gap = percent(Math.abs(calmChance - chance));
  const stress = chance === calmChance ? '' : ` Stress ${chance < calmChance ? 'costs' : 'gains'} you ${gap}.`;
  return `${percent(chance)} to ${check.weapon ? 'hit' : 'pass'}.${stress}`;
}
