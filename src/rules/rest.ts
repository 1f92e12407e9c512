import type { Character } from './character.ts';
import { activeCounters, resetCounters } from './counters.ts';
import { Counter, type Card } from './items.ts';
import { sum } from './numbers.ts';
import { isRefusal, nothingToDo, type Refusal, refuse } from './refusal.ts';
import { closeRequests } from './requests.ts';
import { activeCards, isDown, isOut } from './status.ts';
import { clearStress, noHelpWhileOut } from './stress.ts';
import { nameOf } from './words.ts';

function refreshed(cards: Card[], limits: Card['limit'][]): Card[] {
  const isDue = (card: Card): boolean => card.used && limits.includes(card.limit);
  return cards.some(isDue) ? cards.map((card) => (isDue(card) ? { ...card, used: false } : card)) : cards;
}

function freshTurn(character: Character): Character {
  return {
    ...closeRequests(resetCounters(character, 'turn'), 'hit', 'roll', 'condition'),
    hurt: false,
    cards: refreshed(character.cards, ['turn']),
  };
}

function afterAnyRest(character: Character): Character {
  return {
    ...closeRequests(freshTurn(resetCounters(character, 'fight', 'rest')), 'result'),
    stressBreak: false,
    boost: 0,
    cards: refreshed(character.cards, ['turn', 'rest']),
  };
}

function ifChanged(before: Character, after: Character, otherwise: string): Character | Refusal {
  const changed = (Object.keys(before) as (keyof Character)[]).some((field) => before[field] !== after[field]);
  return changed ? after : nothingToDo(otherwise);
}

const RESTED = 'Already rested: there is nothing to recover.';

export function rest(character: Character): Character | Refusal {
  const { tags: held, maxHp } = character;
  const tags = held.some((tag) => tag.exhausted) ? held.map((tag) => ({ ...tag, exhausted: false })) : held;
  return ifChanged(character, { ...afterAnyRest(character), stress: 0, hp: maxHp, tags }, RESTED);
}

export function quickRest(character: Character): Character | Refusal {
  if (character.rules.quickRest === 0) return refuse('These rules have no Quick Rest.');
  if (isOut(character)) return noHelpWhileOut(character, 'A Quick Rest');
  return ifChanged(character, clearStress(afterAnyRest(character), character.rules.quickRest), RESTED);
}

export function tracksTurns(character: Character): boolean {
  return (
    activeCards(character).some((card) => card.limit === 'turn') ||
    rewardsUnhurt(character) ||
    resetsEach(character, 'turn')
  );
}

export function rewardsUnhurt(character: Character): boolean {
  return activeCards(character).some((card) => card.effect === 'unhurt');
}

export function resetsEach(character: Character, occasion: Counter['resets']): boolean {
  return activeCounters(character).some(({ resets }) => resets === occasion);
}

export function endTurn(character: Character): Character | Refusal {
  const earnsRecovery = !character.hurt && !isOut(character) && !isDown(character);
  const recovery = sum(
    activeCards(character).map((card) => (earnsRecovery && card.effect === 'unhurt' ? card.amount : 0)),
  );
  return ifChanged(
    character,
    clearStress(freshTurn(character), recovery),
    'Ending the turn changes nothing right now.',
  );
}

/** What End turn would do now, in a few words. */
export function endTurnForecast(character: Character): string {
  const next = endTurn(character);
  if (isRefusal(next)) return 'nothing to recover';
  const missesOut = character.hurt && rewardsUnhurt(character);
  const effects = [
    next.stress < character.stress && `recover ${character.stress - next.stress} stress`,
    next.cards !== character.cards && 'refresh cards',
    ...next.counters.map((counter, index) => counter !== character.counters[index] && `reset ${nameOf(counter)}`),
  ];
  return effects.filter(Boolean).join(', ') || (missesOut ? 'hurt, so no recovery' : 'no recovery due');
}

export function startFight(character: Character): Character | Refusal {
  return ifChanged(character, freshTurn(resetCounters(character, 'fight')), 'Already on a fresh turn.');
}

export function setHurt(character: Character, hurt: boolean): Character | Refusal {
  return ifChanged(character, { ...character, hurt }, `Already marked ${hurt ? 'hurt' : 'unhurt'}.`);
}
