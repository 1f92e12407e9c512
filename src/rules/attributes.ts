import { Character } from './character.ts';
import { diceOf } from './dice/dice.ts';
import { Stat } from './items.ts';
import { statListOf } from './status.ts';
import { isSameName } from './words.ts';

/** An attribute is rated by how many of its actions are above 0. It is rolled as a stat is, to resist. */
export function attributesOf({ rules, actions }: Character): Stat[] {
  const names = diceOf(rules).hasEffort ? new Set(actions.flatMap(({ attribute }) => attribute || [])) : [];
  return [...names].map((name) => ({
    id: `attribute:${name}`,
    name,
    value: actions.filter(({ attribute, value }) => attribute === name && value > 0).length,
  }));
}

export function isAttribute({ id }: Stat): boolean {
  return id.startsWith('attribute:');
}

/** What a vice is rolled with. */
export function lowestAttribute(character: Character): Stat | undefined {
  return attributesOf(character).toSorted((one, other) => one.value - other.value)[0];
}

/** All that this character can roll. */
export function rollablesOf(character: Character): Stat[] {
  return [...character[statListOf(character.rules)], ...attributesOf(character)];
}

/** The GM and teammates call a stat by its name, since each sheet has its own ids. */
export function statCalled(character: Character, { stat }: { stat: string }): Stat | undefined {
  return rollablesOf(character).find(({ name }) => isSameName(name, stat));
}
