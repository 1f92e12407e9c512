import type { Character } from './character.ts';
import type { Stat } from './items.ts';
import { brokenLimit } from './character.ts';
import { LIMITS } from './limits.ts';
import type { RuleSet } from './ruleSet.ts';
import { nameOf } from './words.ts';

const STATS = {
  Agility: 4,
  Charisma: 3,
  Combat: 5,
  Intelligence: 3,
  Perception: 4,
  Proficiency: 3,
  Toughness: 2,
  Wisdom: 2,
  Special: 1,
};
const ASPECTS =
  'Agility Fortitude Ingenuity Control Presence Endurance Finesse Reflex Poise Discipline Resilience Grit Insight Tact Willpower';

function stat(name: string, value: number): Stat {
  return { id: name.toLowerCase(), name, value };
}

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
    stats: Object.entries(STATS).map(([name, value]) => stat(name, value)),
    aspects: ASPECTS.split(' ').map((name) => stat(name, 2)),
    tags: [],
    cards: [],
    conditions: [],
    counters: [],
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
