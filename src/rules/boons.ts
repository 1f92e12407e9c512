// Spending what a roll brought.

import type { ActionOf } from './action.ts';
import { Character } from './character.ts';
import { count, counterFor } from './counters.ts';
import { LIMITS } from './limits.ts';
import { banesLeft, boonsLeft } from './outcome.ts';
import { isRefusal, refuse, type Refusal } from './refusal.ts';
import { latestRequest } from './requests.ts';
import { RESULT_GONE, resultNamed } from './secondChances.ts';
import { takeStress } from './stress.ts';
import { boon, NO_TAGS } from './tags.ts';
import { plural } from './words.ts';

export const BOON_PRICES = { stress: 1, tag: 2, drive: 2, story: 1 } as const;
export const BANE_PRICES = { stress: 1, tension: 2, complication: 1 } as const;

/** Takes the price from the roll that is named. */
function pay(character: Character, id: string, price: number, noun: 'boon' | 'bane'): Character | Refusal {
  const roll = resultNamed(character, id);
  if (!roll) return RESULT_GONE;
  const left = noun === 'boon' ? boonsLeft(roll) : banesLeft(roll);
  if (price > left) return refuse(`That costs ${plural(price, noun)}, and the roll has ${left} left.`);
  return { ...character, lastRoll: { ...roll, spent: (roll.spent ?? 0) + price } };
}

export function spendBoon(character: Character, { answers, on, tag = '' }: ActionOf<'spendBoon'>): Character | Refusal {
  const paid = pay(character, answers, BOON_PRICES[on], 'boon');
  if (isRefusal(paid) || on === 'story') return paid;
  if (on === 'drive') return count(paid, counterFor(paid, 'drive')?.id ?? '', 1);
  return boon(paid, on === 'tag' ? tag : undefined);
}

/** A boon can always be given without a roll. */
export function giveBoon(character: Character, { answers, tagName }: ActionOf<'giveBoon'>): Character | Refusal {
  if (!character.rules.tags) return NO_TAGS;
  return answers === undefined
    ? character
    : pay(character, answers, BOON_PRICES[tagName === undefined ? 'stress' : 'tag'], 'boon');
}

export function spendBane(character: Character, { answers, on }: ActionOf<'spendBane'>): Character | Refusal {
  const paid = pay(character, answers, BANE_PRICES[on], 'bane');
  return isRefusal(paid) || on !== 'stress' ? paid : takeStress(paid, 1);
}

/** For a point of Tension. */
export function addBane(character: Character, id: string): Character | Refusal {
  const roll = resultNamed(character, id);
  if (!roll) return RESULT_GONE;
  const next = { ...roll, addedBanes: (roll.addedBanes ?? 0) + 1 };
  const isAdded = banesLeft(next) > banesLeft(roll) && next.addedBanes <= LIMITS.amount;
  return isAdded ? { ...character, lastRoll: next } : refuse('That roll can take no more banes.');
}

/** The boons and banes that wait on this sheet. */
export function unspentOn(character: Character): { boons: number; banes: number } {
  const roll = resultNamed(character, latestRequest(character, 'result')?.id);
  return { boons: roll ? boonsLeft(roll) : 0, banes: roll ? banesLeft(roll) : 0 };
}
