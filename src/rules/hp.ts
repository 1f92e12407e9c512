import type { Action } from './action.ts';
import type { Character, Hit } from './character.ts';
import { nothingToDo, type Refusal, refuse } from './refusal.ts';
import { freeBoxes, hasHp, isOut } from './status.ts';
import { loseHp, markStress } from './stress.ts';

const NO_HP = refuse('These rules have no HP.');
export const NO_HIT = refuse('There is no fresh hit to soften. Mark the damage first.');
export const STRESS_PER_RESIST = 2;

function landHit(character: Character, size: number): Character {
  if (size <= 0) return { ...character, hit: null };
  return { ...loseHp(character, size), hit: { size, hpBefore: character.hp, hurtBefore: character.hurt } };
}

/** Takes the hit back, pays, and lands what is left of it. HP that the payment costs is never shrunk. */
export function shrinkHit(
  character: Character,
  hit: Hit,
  by: number,
  pay: (character: Character) => Character,
): Character {
  return landHit(pay({ ...character, hp: hit.hpBefore, hurt: hit.hurtBefore }), hit.size - by);
}

export function takeDamage(character: Character, amount: number): Character | Refusal {
  if (!hasHp(character)) return NO_HP;
  return character.hp === 0 ? nothingToDo('Already Down: HP stops at 0.') : landHit(character, amount);
}

function hpForRawDamage(raw: number, threshold: number): number {
  if (raw === 0) return 0;
  if (raw < threshold) return 1;
  return raw < threshold * 2 ? 2 : 3;
}

export function takeRawDamage(character: Character, raw: number): Character | Refusal {
  if (!hasHp(character)) return NO_HP;
  if (character.threshold === null) return refuse('Raw damage needs a Serious threshold, and none is set.');
  if (raw === 0) return nothingToDo('Raw damage of 0 costs nothing.');
  return takeDamage(character, hpForRawDamage(raw, character.threshold));
}

/** How many HP of the open hit can be traded. A trade that doesn't fit whole isn't made. */
export function resistable(character: Character): number {
  if (!character.rules.resist || !character.hit) return 0;
  return Math.min(character.hit.size, Math.floor(freeBoxes(character) / STRESS_PER_RESIST));
}

export function resist(character: Character, amount: number): Character | Refusal {
  if (!character.rules.resist) return refuse('The Resist rule is off.');
  if (isOut(character)) return refuse('A character who is out can’t resist.');
  if (!character.hit) return NO_HIT;
  if (amount > character.hit.size) return refuse(`Only ${character.hit.size} HP of this hit is left to resist.`);
  const cost = amount * STRESS_PER_RESIST;
  if (amount > resistable(character)) return refuse(`That trade needs room for ${cost} stress, and it doesn’t fit.`);
  return shrinkHit(character, character.hit, amount, (unhit) => markStress(unhit, cost));
}

export function heal(character: Character, amount: number): Character | Refusal {
  if (!hasHp(character)) return NO_HP;
  if (character.hp === character.maxHp) return nothingToDo('HP is already at its maximum.');
  return { ...character, hp: Math.min(character.maxHp, character.hp + amount) };
}

/** Tapping the last held pip loses it; tapping any other makes it the last. */
export function tapPip(character: Character, pip: number): Action {
  if (pip > character.hp) return { type: 'heal', amount: pip - character.hp };
  return { type: 'takeDamage', amount: Math.max(1, character.hp - pip) };
}
