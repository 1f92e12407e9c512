import type { Character } from './character.ts';
import { brokenLimit } from './character.ts';
import { activeCounters, keptInRange } from './counters.ts';
import { D20 } from './dice/d20.ts';
import { D6 } from './dice/d6.ts';
import { POOL } from './dice/pool.ts';
import { Stat } from './items.ts';
import { Kit, STARTING_COUNTERS } from './kit.ts';
import { LIMITS } from './limits.ts';
import type { RuleSet } from './ruleSet.ts';
import { same } from './same.ts';
import { activeCards, statListOf } from './status.ts';
import { nameOf } from './words.ts';

/** Each has the stats and counters of every rule set, and sees those that their own rules use. */
export function newCharacter(rules: RuleSet, origin: string, seat: number): Character {
  return {
    origin,
    predecessor: null,
    name: '',
    player: '',
    concept: '',
    rules,
    boxes: rules.boxes,
    stress: 0,
    stressBreak: false,
    maxHp: rules.hp,
    hp: rules.hp,
    formerBoxes: {},
    formerMaxHp: {},
    threshold: null,
    hurt: false,
    boost: 0,
    lastRoll: null,
    requests: [],
    madeDeathRoll: false,
    dead: false,
    earned: 0,
    spent: 0,
    stats: D20.startingStats,
    aspects: POOL.startingStats,
    actions: actionsUnder(rules, []),
    traumas: [],
    tags: [],
    cards: [],
    conditions: [],
    counters: STARTING_COUNTERS,
    weapons: [],
    notes: [],
    seat,
    benched: false,
    binned: false,
  };
}

/** Actions that were never touched come and go with their dice, so other rule sets don't carry them. */
export function actionsUnder(rules: RuleSet, held: Stat[]): Stat[] {
  const isUntouched = held.length === 0 || same(held, D6.startingStats);
  if (!isUntouched) return held;
  return statListOf(rules) === 'actions' ? D6.startingStats : [];
}

/** The fields that a table's own kit gives a new character. */
export function fieldsOfKit(rules: RuleSet, kit: Kit | undefined): Partial<Character> {
  if (!kit) return {};
  const missing = STARTING_COUNTERS.filter(
    ({ id, role }) => !kit.counters.some((own) => own.role === role || own.id === id),
  );
  return {
    [statListOf(rules)]: kit.stats,
    counters: [...missing, ...kit.counters],
    cards: kit.cards.map((card) => ({ ...card, used: false })),
  };
}

/** This sheet's stats, counters and cards, as a new character would start with them. */
export function kitOf(character: Character): Kit {
  return {
    stats: character[statListOf(character.rules)],
    counters: activeCounters(character).map((counter) => keptInRange({ ...counter, value: counter.resetTo ?? 0 })),
    cards: activeCards(character).map(({ used: _, ...design }) => design),
  };
}

/** The same player's next character, in the same seat and under the same rules. */
export function successorTo(dead: Character, origin: string, experience: number): Character {
  return {
    ...newCharacter(dead.rules, origin, dead.seat),
    predecessor: dead.origin,
    player: dead.player,
    earned: experience,
  };
}

/** A separate character with the same sheet. The name says so, where there is room. */
export function copyOf(character: Character, origin: string, seat: number, label: string = 'copy'): Character {
  const copy = { ...character, origin, seat };
  const named = { ...copy, name: `${nameOf(character)} (${label})` };
  return named.name.length > LIMITS.name || brokenLimit(named) ? copy : named;
}

/** What a successor is offered: the most that the dead character or anyone at their table has earned. */
export function successorsExperience(dead: Character, tablemates: { earned: number }[]): number {
  return Math.max(dead.earned, ...tablemates.map(({ earned }) => earned));
}
