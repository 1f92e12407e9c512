import type { Action } from '../../src/rules/action.ts';
import { apply } from '../../src/rules/apply.ts';
import type { Character } from '../../src/rules/character.ts';
import { newCharacter } from '../../src/rules/creation.ts';
import type { Card, Tag } from '../../src/rules/items.ts';
import { BLANK_CARD, LIBRARY } from '../../src/rules/library.ts';
import { isRefusal, type Refusal } from '../../src/rules/refusal.ts';
import { COMBINED, PRESSURE, type RuleSet, STARS } from '../../src/rules/ruleSet.ts';

export const STARS_WITH_DEATH_ROLL: RuleSet = { ...STARS, deathRoll: true };
export const PRESSURE_WITH_RESIST: RuleSet = { ...PRESSURE, resist: true };
export const COMBINED_WITH_RESIST: RuleSet = { ...COMBINED, resist: true };

/** House rules that match no preset. */
export const NINE_BOXES: RuleSet = {
  ...COMBINED,
  boxes: 9,
  bands: [
    { from: 3, modifier: 1 },
    { from: 7, modifier: 2 },
  ],
  quickRest: 3,
};

export function sheet(rules: RuleSet, fields: Partial<Character> = {}): Character {
  return { ...newCharacter(rules, 'aaaaaaaaaaaa', 1), ...fields };
}

export function tag(fields: Partial<Tag> = {}): Tag {
  return { id: 'tag', name: 'Old Soldier', stars: 2, exhausted: false, ...fields };
}

export function card(fields: Partial<Card> = {}): Card {
  return { ...BLANK_CARD, id: 'card', name: 'Trick', used: false, ...fields };
}

/** A card from the library, with its name as its id. */
export function starter(name: string): Card {
  const template = LIBRARY.find((other) => other.name === name);
  if (!template) throw new Error(`The library has no ${name}.`);
  return card({ ...template, id: name });
}

export function accepted<Value>(outcome: Value | Refusal): Value {
  if (isRefusal(outcome)) throw new Error(`Refused: ${outcome.refused}`);
  return outcome;
}

/** The character after these actions, all of which must be allowed. */
export function play(character: Character, ...actions: Action[]): Character {
  return actions.reduce((sofar, action) => accepted(apply(sofar, action)), character);
}

/** The character after whichever of these actions the rules allow. */
export function playWhatIsLegal(character: Character, actions: Action[]): Character {
  return actions.reduce((sofar, action) => {
    const next = apply(sofar, action);
    return isRefusal(next) ? sofar : next;
  }, character);
}

export function whyRefused(character: Character, action: Action): string {
  const outcome = apply(character, action);
  if (!isRefusal(outcome)) throw new Error(`${action.type} was allowed.`);
  return outcome.refused;
}
