import { allows } from './apply.ts';
import { trialUse } from './cards.ts';
import type { Character } from './character.ts';
import { passed } from './dice.ts';
import { byId, type Card, type Effect } from './items.ts';
import { openRoll } from './rolls.ts';
import { activeCards } from './status.ts';

/** The cards that can answer what has just happened: a hit, a failed check or a new condition. */
export function cardsOnOffer(character: Character): Card[] {
  const last = openRoll(character);
  const wanted: Effect[] = [];
  if (character.hit) wanted.push('reduce');
  if (last && passed(last.check, last.thrown) === false) wanted.push('reroll');
  if (byId(character.conditions, character.newCondition)) wanted.push('avoid');
  if (wanted.length === 0) return [];
  return activeCards(character).filter((card) => wanted.includes(card.effect) && allows(character, trialUse(card)));
}
