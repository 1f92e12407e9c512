// What can change a roll after it is made: a reroll, doubling down, a correction, or the table's ruling.

import type { ActionOf } from './action.ts';
import { Character, type LastRoll } from './character.ts';
import { isActedOn, Throw } from './dice/check.ts';
import { whyImpossible } from './dice/dice.ts';
import { hasFailed, outcomeOf } from './outcome.ts';
import { isRefusal, nothingToDo, refuse, type Refusal } from './refusal.ts';
import { closeRequests, latestRequest, openRequest, requestNamed } from './requests.ts';
import { settleStake, whyNoRoll } from './rolls.ts';
import { same } from './same.ts';
import { clearStress, markStress } from './stress.ts';

export const ROLL_GONE = refuse('That roll can no longer be made again.');
export const RESULT_GONE = refuse('That roll is over: there has been another, or a rest.');

/** The last roll, while it can be made again. */
export function openRoll(character: Character): LastRoll | undefined {
  return latestRequest(character, 'roll') && (character.lastRoll ?? undefined);
}

/** The last roll, if it is the one named and its result still stands. */
export function resultNamed(character: Character, id: string | undefined): LastRoll | undefined {
  return requestNamed(character, 'result', id) && (character.lastRoll ?? undefined);
}

/** A trauma that the stake brought goes too, and the track is marked as it was. */
function refundStress(character: Character, { stress, beforeTrauma }: LastRoll['paid']): Character {
  if (beforeTrauma === undefined) return clearStress(character, stress);
  return markStress({ ...character, traumas: character.traumas.slice(0, -1) }, beforeTrauma);
}

/** A failure that becomes a pass gives its stake back, and a pass that becomes a failure marks it. */
function revise(character: Character, next: LastRoll): Character {
  const failed = hasFailed(character.lastRoll);
  if (hasFailed(next) === failed) return { ...character, lastRoll: next };
  if (!failed) {
    const id = latestRequest(character, 'result')?.id;
    const settled = settleStake(character, next);
    return next.rerolled || id === undefined ? settled : openRequest(settled, { kind: 'roll', id });
  }
  const { paid } = next;
  return {
    ...refundStress(closeRequests(character, 'roll'), paid),
    lastRoll: next,
    hp: Math.min(character.maxHp, character.hp + paid.hp),
    stressBreak: character.stressBreak && !paid.broke,
    hurt: character.hurt && !paid.hurt,
  };
}

/** New dice against a hidden difficulty leave the last verdict standing until the next one comes. */
function withNewDice(character: Character, next: LastRoll): Character {
  const id = latestRequest(character, 'result')?.id;
  const revised = revise(character, next);
  return next.check.hidden && id !== undefined ? openRequest(revised, { kind: 'verdict', id }) : revised;
}

export function giveVerdict(character: Character, { answers, outcome }: ActionOf<'verdict'>): Character | Refusal {
  const roll = requestNamed(character, 'verdict', answers) && character.lastRoll;
  if (!roll) return nothingToDo('That roll no longer waits for a verdict.');
  const judged = revise(closeRequests(character, 'verdict'), { ...roll, judged: outcome });
  return outcome > 0 ? closeRequests(judged, 'roll') : judged;
}

/** For a character who has paid. Passing gives back the stake, but nothing the card cost. */
export function reroll(character: Character, thrown: Throw): Character | Refusal {
  if (!character.lastRoll) return ROLL_GONE;
  const { check, paid, judged } = character.lastRoll;
  return (
    whyImpossible(check, thrown) ??
    withNewDice(closeRequests(character, 'roll'), { check, paid, judged, thrown, rerolled: true })
  );
}

function unspent(character: Character, id: string): LastRoll | Refusal {
  const roll = resultNamed(character, id);
  if (!roll) return RESULT_GONE;
  if (isActedOn(roll.check)) return refuse('The sheet has acted on that roll. Undo it, and enter it again.');
  return roll.spent ? refuse('Boons or banes from that roll have been spent. Undo those first.') : roll;
}

export function doubleDown(character: Character, { answers, thrown }: ActionOf<'doubleDown'>): Character | Refusal {
  const roll = whyNoRoll(character) ?? unspent(character, answers);
  if (isRefusal(roll)) return roll;
  const { check } = roll;
  if (!check.boons || (check.difficulty === null && !check.hidden) || outcomeOf(roll) === undefined)
    return refuse('Doubling down needs a d20 roll that passed or failed a difficulty.');
  if (roll.second || roll.ruled) return refuse('That roll’s outcome is settled: doubling down is open once.');
  if (thrown.kind === 'untold') return refuse('Say what the second die shows.');
  return whyImpossible(check, thrown) ?? withNewDice(character, { ...roll, second: thrown });
}

/** The latest real die was entered wrongly. What the roll used up stays used, once. */
export function correctRoll(character: Character, { answers, thrown }: ActionOf<'correctRoll'>): Character | Refusal {
  const roll = unspent(character, answers);
  if (isRefusal(roll)) return roll;
  const latest = roll.second ?? roll.thrown;
  if (latest.kind === 'rolled' || thrown.kind === 'rolled') return refuse('Only real dice can be corrected.');
  if (same(latest, thrown)) return nothingToDo('That is already the result.');
  return (
    whyImpossible(roll.check, thrown) ??
    withNewDice(character, { ...roll, ruled: undefined, [roll.second ? 'second' : 'thrown']: thrown })
  );
}

export function setOutcome(character: Character, { answers, outcome }: ActionOf<'setOutcome'>): Character | Refusal {
  const roll = unspent(character, answers);
  if (isRefusal(roll)) return roll;
  if (!roll.check.boons) return refuse('That roll only passes or fails.');
  return outcomeOf(roll) === outcome
    ? nothingToDo('That is already the outcome.')
    : revise(character, { ...roll, ruled: outcome });
}
