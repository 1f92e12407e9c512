import type { Character } from './character.ts';
import { diceOf } from './dice/dice.ts';
import type { DiceKind } from './dice/kind.ts';
import { CATASTROPHIC, worstHarm } from './harm.ts';
import { Trauma, type Card } from './items.ts';
import { stars } from './notation.ts';
import { latestRequest } from './requests.ts';
import type { RuleSet } from './ruleSet.ts';

// Everything here is derived from the character, and never stored.

const NONE: Card[] = [];

/** Cards that the rule set hides are kept, but have no effect. */
export function activeCards(character: Character): Card[] {
  return character.rules.cards ? character.cards : NONE;
}

export function unclampedBoxes(character: Character): number {
  return activeCards(character).reduce((boxes, card) => boxes + card.boxes, character.boxes);
}

export function boxesOf(character: Character): number {
  return Math.max(1, unclampedBoxes(character));
}

export function freeBoxes(character: Character): number {
  return boxesOf(character) - character.stress;
}

export function isOut(character: Character): boolean {
  return character.rules.fullIsOut && freeBoxes(character) === 0;
}

export function hasHp(character: Character): boolean {
  return character.rules.hp > 0;
}

export function isDown(character: Character): boolean {
  return hasHp(character) && character.hp === 0;
}

export function activeTraumas({ rules, traumas }: Character): Trauma[] {
  return rules.traumas > 0 ? traumas : [];
}

export function isRetired({ rules, traumas }: Character): boolean {
  return rules.traumas > 0 && traumas.length >= rules.traumas;
}

/** Dead or retired, and so due a successor. */
export function isFinished(character: Character): boolean {
  return character.dead || isRetired(character);
}

/** The trauma that waits for its name, if these rules have them. */
export function newTrauma(character: Character): Trauma | undefined {
  return activeTraumas(character).find(({ name }) => name === '');
}

export function isLiving(character: Character): boolean {
  return !isFinished(character) && !character.binned;
}

export function isInParty(character: Character): boolean {
  return isLiving(character) && !character.benched;
}

/** The modifier of the highest band reached. Bands don't add up. */
export function modifierAt(rules: RuleSet, stress: number): number {
  return rules.bands.findLast((band) => band.from <= stress)?.modifier ?? 0;
}

export function modifierOf(character: Character): number {
  return modifierAt(character.rules, character.stress);
}

/** The words that apply now, gravest first. */
export function statusOf(character: Character): string[] {
  if (character.dead) return ['Dead'];
  const out = isOut(character);
  const modifier = modifierOf(character);
  return [
    isRetired(character) && 'Retired',
    newTrauma(character) !== undefined && 'Trauma',
    worstHarm(character) === CATASTROPHIC && 'Catastrophic harm',
    latestRequest(character, 'overindulged') !== undefined && 'Overindulged',
    out && 'Out',
    isDown(character) && 'Down',
    character.stressBreak && 'Stress Break',
    !out && modifier !== 0 && stars(modifier),
    !out && freeBoxes(character) === 0 && 'Full',
  ].filter((word) => word !== false);
}

export const MOOD_NAMES = ['calm', 'break', 'down', 'out', 'retired', 'dead'] as const;
export type Mood = (typeof MOOD_NAMES)[number];

/** The gravest state that applies. */
export function moodOf(character: Character): Mood {
  if (character.dead) return 'dead';
  if (isRetired(character)) return 'retired';
  if (isOut(character)) return 'out';
  if (isDown(character)) return 'down';
  return character.stressBreak || newTrauma(character) ? 'break' : 'calm';
}

/** The list that this rule set's dice are rolled with. */
export function statListOf(rules: RuleSet): DiceKind['statList'] {
  return diceOf(rules).statList;
}

export function isFinishedMood(mood: Mood): boolean {
  return mood === 'dead' || mood === 'retired';
}
