import type { ActionOf } from './action.ts';
import type { Character } from './character.ts';
import { activeCounters, resetCounters } from './counters.ts';
import { NO_HARM } from './harm.ts';
import { Counter, type Card } from './items.ts';
import { sum } from './numbers.ts';
import { isRefusal, nothingToDo, type Refusal, refuse } from './refusal.ts';
import { closeRequests, latestRequest, openRequest, requestNamed, UNNAMED } from './requests.ts';
import { activeCards, isDown, isOut } from './status.ts';
import { clearStress, noHelpWhileOut } from './stress.ts';
import { nameOf } from './words.ts';

function refreshed(cards: Card[], limits: Card['limit'][]): Card[] {
  const isDue = (card: Card): boolean => card.used && limits.includes(card.limit);
  return cards.some(isDue) ? cards.map((card) => (isDue(card) ? { ...card, used: false } : card)) : cards;
}

function freshTurn(character: Character): Character {
  return {
    ...closeRequests(resetCounters(character, 'turn'), 'hit', 'harm', 'roll', 'condition'),
    hurt: false,
    cards: refreshed(character.cards, ['turn']),
  };
}

function outOfFight({ inFight: _, ...character }: Character): Character {
  return closeRequests(character, 'turn');
}

function afterAnyRest(character: Character): Character {
  return {
    ...closeRequests(freshTurn(resetCounters(outOfFight(character), 'fight', 'rest')), 'result', 'verdict'),
    stressBreak: false,
    boost: 0,
    cards: refreshed(character.cards, ['turn', 'rest']),
  };
}

function ifChanged(before: Character, after: Character, otherwise: string): Character | Refusal {
  const changed = (Object.keys({ ...before, ...after }) as (keyof Character)[]).some(
    (field) => before[field] !== after[field],
  );
  return changed ? after : nothingToDo(otherwise);
}

const RESTED = 'Already rested: there is nothing to recover.';

export function rest(character: Character): Character | Refusal {
  if (character.rules.fullRest === 'None') return refuse('These rules have no full rest.');
  const { tags: held, maxHp } = character;
  const tags = held.some((tag) => tag.exhausted) ? held.map((tag) => ({ ...tag, exhausted: false })) : held;
  return ifChanged(character, { ...afterAnyRest(character), stress: 0, hp: maxHp, tags }, RESTED);
}

export function quickRest(character: Character): Character | Refusal {
  if (character.rules.quickRest === 0) return refuse('These rules have no Quick Rest.');
  if (isOut(character)) return noHelpWhileOut(character, 'A Quick Rest');
  return ifChanged(character, clearStress(afterAnyRest(character), character.rules.quickRest), RESTED);
}

/** Armour returns, and in rules with no rests so does whatever else a rest would refresh. */
export function newJob(character: Character): Character | Refusal {
  if (!character.rules.harm) return NO_HARM;
  const { armourUsed: _, ...fresh } = closeRequests(character, 'harm');
  return ifChanged(
    character,
    character.rules.fullRest === 'None' ? afterAnyRest(fresh) : fresh,
    'Nothing is spent yet.',
  );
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

/** In a fight, the GM's Next turn and the player's End turn both answer one turn, so it ends once. */
export function endTurn(character: Character, answers?: string): Character | Refusal {
  const turn = latestRequest(character, 'turn');
  if (answers === undefined ? character.inFight && !turn : answers !== turn?.id)
    return nothingToDo('That turn has already ended, so it counts once.');
  const earnsRecovery = !character.hurt && !isOut(character) && !isDown(character);
  const recovery = sum(
    activeCards(character).map((card) => (earnsRecovery && card.effect === 'unhurt' ? card.amount : 0)),
  );
  return ifChanged(
    character,
    clearStress(freshTurn(closeRequests(character, 'turn')), recovery),
    'Ending the turn changes nothing right now.',
  );
}

/** What End turn would do now, in a few words. */
export function endTurnForecast(character: Character): string {
  const next = endTurn(character);
  if (isRefusal(next)) return character.inFight ? 'not your turn' : 'nothing to recover';
  const missesOut = character.hurt && rewardsUnhurt(character);
  const effects = [
    next.stress < character.stress && `recover ${character.stress - next.stress} stress`,
    next.cards !== character.cards && 'refresh cards',
    ...next.counters.map((counter, index) => counter !== character.counters[index] && `reset ${nameOf(counter)}`),
  ];
  return effects.filter(Boolean).join(', ') || (missesOut ? 'hurt, so no recovery' : 'no recovery due');
}

export function startFight(character: Character, inOrder?: boolean): Character | Refusal {
  const fresh = freshTurn(resetCounters(outOfFight(character), 'fight'));
  return ifChanged(character, inOrder ? { ...fresh, inFight: true } : fresh, 'Already on a fresh turn.');
}

export function beginTurn(character: Character, id: string = UNNAMED): Character | Refusal {
  if (requestNamed(character, 'turn', id)) return nothingToDo('That turn has already begun.');
  return openRequest({ ...character, inFight: true }, { kind: 'turn', id });
}

export function leaveFight(character: Character): Character | Refusal {
  return ifChanged(character, outOfFight(character), 'Not in a fight.');
}

/** The action that ends whichever turn is open now. */
export function endingTurn(character: Character): ActionOf<'endTurn'> {
  return { type: 'endTurn', answers: latestRequest(character, 'turn')?.id };
}

export function setHurt(character: Character, hurt: boolean): Character | Refusal {
  return ifChanged(character, { ...character, hurt }, `Already marked ${hurt ? 'hurt' : 'unhurt'}.`);
}
