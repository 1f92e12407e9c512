import type { Character } from './character.ts';
import { brokenLimit } from './character.ts';
import { D20 } from './dice/d20.ts';
import { POOL } from './dice/pool.ts';
import { STARTING_COUNTERS, statsFrom } from './kit.ts';
import { LIMITS } from './limits.ts';
import type { RuleSet } from './ruleSet.ts';
import { nameOf } from './words.ts';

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
    stats: statsFrom(D20.startingStats),
    aspects: statsFrom(POOL.startingStats),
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
