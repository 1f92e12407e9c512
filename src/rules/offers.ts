import { allows } from './apply.ts';
import { kindAnsweredBy, trialUse } from './cards.ts';
import type { Character } from './character.ts';
import { passed } from './dice.ts';
import type { Card } from './items.ts';
import { latestRequest } from './requests.ts';
import { activeCards } from './status.ts';

/** The cards that can answer something that is open: a hit, a failed check or a new condition. */
export function cardsOnOffer(character: Character): Card[] {
  const { requests, lastRoll } = character;
  const failed = lastRoll !== null && passed(lastRoll.check, lastRoll.thrown) === false;
  const wanted = requests.filter(({ kind }) => kind !== 'roll' || failed);
  if (wanted.length === 0) return [];
  return activeCards(character).filter(
    (card) => wanted.some(({ kind }) => kind === kindAnsweredBy(card)) && allows(character, trialUse(character, card)),
  );
}

export type Decision = 'makeSuccessor' | 'openSuccessor' | 'revive' | 'lastTask' | 'deathRoll' | 'stressBreak';

/** What waits on this sheet for somebody to decide. Away from a table, whoever is looking may speak as the GM. */
export function decisionsFor(
  character: Character,
  { isGm, hasSuccessor }: { isGm: boolean; hasSuccessor: boolean },
): Decision[] {
  if (character.dead) return [hasSuccessor ? 'openSuccessor' : 'makeSuccessor', 'revive'];
  const mayCall = isGm && allows(character, { type: 'callDeathRoll' });
  const decisions: (Decision | false)[] = [
    latestRequest(character, 'lastTask') !== undefined && 'lastTask',
    (mayCall || latestRequest(character, 'deathRoll') !== undefined) && 'deathRoll',
    character.stressBreak && 'stressBreak',
  ];
  return decisions.filter((decision) => decision !== false);
}
