import { allows } from './apply.ts';
import { unspentOn } from './boons.ts';
import { kindAnsweredBy, openAttack, trialUse } from './cards.ts';
import type { Character } from './character.ts';
import type { Card } from './items.ts';
import { hasFailed } from './outcome.ts';
import { latestRequest } from './requests.ts';
import { activeCards, isRetired, newTrauma } from './status.ts';

/** The cards that can answer something that is open: a hit, a failed check, a new condition or an attack. */
export function cardsOnOffer(character: Character): Card[] {
  const { requests, lastRoll } = character;
  const wanted = requests.filter(({ kind }) => kind !== 'roll' || hasFailed(lastRoll));
  const answersSomething = (card: Card): boolean =>
    card.effect === 'damage'
      ? openAttack(character) !== undefined && !lastRoll?.addedDamage
      : wanted.some(({ kind }) => kind === kindAnsweredBy(card));
  return activeCards(character).filter(
    (card) => answersSomething(card) && allows(character, trialUse(character, card)),
  );
}

export type Decision =
  | 'makeSuccessor'
  | 'openSuccessor'
  | 'revive'
  | 'lastTask'
  | 'deathRoll'
  | 'stressBreak'
  | 'trauma'
  | 'overindulged'
  | 'banes';

/** What waits on this sheet for somebody to decide. Away from a table, whoever is looking may speak as the GM. */
export function decisionsFor(
  character: Character,
  { isGm, hasSuccessor }: { isGm: boolean; hasSuccessor: boolean },
): Decision[] {
  const succession = hasSuccessor ? 'openSuccessor' : 'makeSuccessor';
  const naming: Decision[] = newTrauma(character) ? ['trauma'] : [];
  if (character.dead) return [succession, 'revive'];
  if (isRetired(character)) return [...naming, succession];
  const mayCall = isGm && allows(character, { type: 'callDeathRoll' });
  const decisions: (Decision | false)[] = [
    latestRequest(character, 'lastTask') !== undefined && 'lastTask',
    (mayCall || latestRequest(character, 'deathRoll') !== undefined) && 'deathRoll',
    character.stressBreak && 'stressBreak',
    ...naming,
    latestRequest(character, 'overindulged') !== undefined && 'overindulged',
    isGm && unspentOn(character).banes > 0 && 'banes',
  ];
  return decisions.filter((decision) => decision !== false);
}
