import type { Action } from './action.ts';
import type { Character } from './character.ts';
import { nothingToDo, type Refusal, refuse } from './refusal.ts';
import { closeRequests, latestRequest, openRequest, requestNamed, type RequestOf, UNNAMED } from './requests.ts';
import { freeBoxes, hasHp, isOut } from './status.ts';
import { loseHp, markStress } from './stress.ts';

const NO_HP = refuse('These rules have no HP.');
export const HIT_GONE = refuse('That hit can no longer be softened.');
export const STRESS_PER_RESIST = 2;

function landHit(character: Character, size: number, id: string): Character {
  if (size <= 0) return closeRequests(character, 'hit');
  return openRequest(loseHp(character, size), {
    kind: 'hit',
    id,
    size,
    hpBefore: character.hp,
    hurtBefore: character.hurt,
  });
}

/** Takes the hit back, pays, and lands what is left of it. HP that the payment costs is never shrunk. */
export function shrinkHit(
  character: Character,
  hit: RequestOf<'hit'>,
  by: number,
  pay: (character: Character) => Character,
): Character {
  return landHit(pay({ ...character, hp: hit.hpBefore, hurt: hit.hurtBefore }), hit.size - by, hit.id);
}

export function takeDamage(character: Character, amount: number, id: string = UNNAMED): Character | Refusal {
  if (!hasHp(character)) return NO_HP;
  return character.hp === 0 ? nothingToDo('Already Down: HP stops at 0.') : landHit(character, amount, id);
}

export function hpForRawDamage(raw: number, threshold: number): number {
  if (raw === 0) return 0;
  if (raw < threshold) return 1;
  return raw < threshold * 2 ? 2 : 3;
}

export function takeRawDamage(character: Character, raw: number, id?: string): Character | Refusal {
  if (!hasHp(character)) return NO_HP;
  if (character.threshold === null) return refuse('Raw damage needs a Serious threshold, and none is set.');
  if (raw === 0) return nothingToDo('Raw damage of 0 costs nothing.');
  return takeDamage(character, hpForRawDamage(raw, character.threshold), id);
}

/** How many HP of the open hit can be traded. A trade that doesn't fit whole isn't made. */
export function resistable(character: Character): number {
  const hit = latestRequest(character, 'hit');
  if (!character.rules.resist || !hit) return 0;
  return Math.min(hit.size, Math.floor(freeBoxes(character) / STRESS_PER_RESIST));
}

export function resist(character: Character, amount: number, id: string): Character | Refusal {
  if (!character.rules.resist) return refuse('The Resist rule is off.');
  if (isOut(character)) return refuse('A character who is out can’t resist.');
  const hit = requestNamed(character, 'hit', id);
  if (!hit) return HIT_GONE;
  if (amount > hit.size) return refuse(`Only ${hit.size} HP of this hit is left to resist.`);
  const cost = amount * STRESS_PER_RESIST;
  if (amount > resistable(character)) return refuse(`That trade needs room for ${cost} stress, and it doesn’t fit.`);
  return shrinkHit(character, hit, amount, (unhit) => markStress(unhit, cost));
}

export function heal(character: Character, amount: number): Character | Refusal {
  if (!hasHp(character)) return NO_HP;
  if (character.hp === character.maxHp) return nothingToDo('HP is already at its maximum.');
  return { ...character, hp: Math.min(character.maxHp, character.hp + amount) };
}

/** Tapping the last held pip loses it; tapping any other makes it the last. */
export function tapPip(character: Character, pip: number): Action {
  if (pip > character.hp) return { type: 'heal', amount: pip - character.hp, tapped: pip };
  return { type: 'takeDamage', amount: Math.max(1, character.hp - pip), tapped: pip };
}
