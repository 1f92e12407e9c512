import { type Check, handfulFor } from './dice.ts';
import { sum } from './numbers.ts';

/** The exact chance, from 0 to 1, that the check meets this difficulty. */
export function chanceToPass(check: Check, difficulty: number): number {
  const { count, sides, bonus } = handfulFor(check);
  // ways[n] is the number of ways that the dice so far can add up to n.
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const before = ways;
    ways = Array.from({ length: before.length + sides }, (_, n) => sum(before.slice(Math.max(0, n - sides), n)));
  }
  return sum(ways.slice(Math.max(0, difficulty - bonus))) / sum(ways);
}

/** A percentage that never rounds a possibility away. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return 'under 0.1%';
  if (chance < 1 && chance > 0.999) return 'over 99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}

/** `calm` is the same check with no stress, which shows what stress is costing. */
export function oddsInWords(check: Check, calm: Check): string {
  if (check.difficulty === null) return 'Set one to see your chance';
  const [chance, calmChance] = [chanceToPass(check, check.difficulty), chanceToPass(calm, check.difficulty)];
  const gap = percent(Math.abs(calmChance - chance));
  const stress = chance === calmChance ? '' : ` Stress ${chance < calmChance ? 'costs' : 'gains'} you ${gap}.`;
  return `${percent(chance)} to pass.${stress}`;
}
