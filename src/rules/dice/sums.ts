import { Stat } from '../items.ts';
import { sum } from '../numbers.ts';
import type { DiceKind } from './kind.ts';

/** What every kind of dice that is added up has in common. */
export function summed(plan: DiceKind['plan']): Pick<DiceKind, 'plan' | 'read' | 'range' | 'total' | 'ways'> {
  return {
    plan,
    read: (_, faces) => sum(faces),
    range: (check) => [plan(check).dice.length, sum(plan(check).dice)],
    total: (check, natural) => natural + plan(check).bonus,
    ways: (check) =>
      plan(check).dice.reduce(
        (before, sides) =>
          Array.from({ length: before.length + sides }, (_, n) => sum(before.slice(Math.max(0, n - sides), n))),
        [1],
      ),
  };
}

export function statsFrom(scores: Record<string, number>, attribute?: string): Stat[] {
  return Object.entries(scores).map(([name, value]) => ({
    id: name.toLowerCase(),
    name,
    value,
    ...(attribute && { attribute }),
  }));
}
