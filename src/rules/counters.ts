import { Character } from './character.ts';
import { byId, Counter, withItem } from './items.ts';
import { LIMITS } from './limits.ts';
import { withMinus } from './notation.ts';
import { clamp } from './numbers.ts';
import { nothingToDo, refuse, type Refusal } from './refusal.ts';
import { nameOf } from './words.ts';

/** Drive and Load are kept while the rules hide them, as cards and tags are. */
export function activeCounters({ counters, rules }: Pick<Character, 'counters' | 'rules'>): Counter[] {
  return counters.filter(({ role }) => role === undefined || rules[role === 'drive' ? 'drive' : 'attacks']);
}

export function counterFor(character: Character, role: Counter['role']): Counter | undefined {
  return activeCounters(character).find((counter) => counter.role === role);
}

/** A counter stops at 0, unless it returns to a lower number, as Load does. */
export function keptInRange(counter: Counter): Counter {
  return { ...counter, value: clamp(counter.value, Math.min(0, counter.resetTo ?? 0), counter.max ?? LIMITS.tally) };
}

export function addTo(character: Character, counter: Counter | undefined, by: number): Character {
  if (!counter || by === 0) return character;
  return {
    ...character,
    counters: withItem(character.counters, keptInRange({ ...counter, value: counter.value + by })),
  };
}

export function count(character: Character, id: string, by: number): Character | Refusal {
  const counter = byId(character.counters, id);
  if (!counter) return refuse('That counter isn’t on this sheet.');
  const next = addTo(character, counter, by);
  const moved = byId(next.counters, id)?.value !== counter.value;
  return moved ? next : nothingToDo(`${nameOf(counter)} stops at ${withMinus(counter.value)}.`);
}

export function resetCounters(character: Character, ...occasions: Counter['resets'][]): Character {
  return activeCounters(character).reduce((sofar, counter) => {
    const { value } = keptInRange({ ...counter, value: counter.resetTo ?? 0 });
    return occasions.includes(counter.resets) ? addTo(sofar, counter, value - counter.value) : sofar;
  }, character);
}

export function isOnCard({ onCard, role }: Counter): boolean {
  return onCard ?? role !== undefined;
}
