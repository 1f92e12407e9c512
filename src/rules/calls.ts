import type { ActionOf } from './action.ts';
import { statCalled } from './attributes.ts';
import { Character } from './character.ts';
import { hasDifficulties, totalOf } from './dice/dice.ts';
import { outcomeOf } from './outcome.ts';
import { nothingToDo, refuse, type Refusal } from './refusal.ts';
import { CalledCheck, closeRequests, openRequest, requestNamed, UNNAMED, type RequestOf } from './requests.ts';
import { CALL_GONE, PLAIN_ROLL, whyNoRoll, type RollChoices } from './rolls.ts';

// A check that the GM calls for, as it reaches one character.

export function callCheck(
  character: Character,
  { check, opens = UNNAMED }: ActionOf<'callCheck'>,
): Character | Refusal {
  if (!statCalled(character, check)) return refuse(`There is no ${check.stat} on that sheet.`);
  if (check.hidden && check.difficulty !== null) return refuse('A hidden difficulty stays with the GM.');
  const hasDifficulty = check.difficulty !== null || check.hidden;
  if (hasDifficulty && !hasDifficulties(character.rules)) return refuse('Those dice take no difficulty.');
  if (check.stake !== null && !hasDifficulty && hasDifficulties(character.rules))
    return refuse('A stake needs a difficulty.');
  return whyNoRoll(character) ?? openRequest(character, { kind: 'call', id: opens, ...check });
}

export function withdrawCall(character: Character, id: string): Character | Refusal {
  return requestNamed(character, 'call', id) ? closeRequests(character, 'call') : nothingToDo(CALL_GONE.refused);
}

/** These choices, with whatever the call settles. */
export function choicesFor(
  { id, difficulty, hidden, stake }: RequestOf<'call'>,
  own: RollChoices = PLAIN_ROLL,
): RollChoices {
  return { ...own, difficulty, stake, context: { ...own.context, call: id, hidden: hidden || undefined } };
}

/** Keeps `lastAnswer` true to the roll that answered a call, whatever has just changed that roll. */
export function noteAnswer(before: Character, after: Character): Character {
  const { lastRoll } = after;
  const call = lastRoll?.check.call;
  if (!lastRoll || call === undefined || lastRoll === before.lastRoll) return after;
  const total = totalOf(lastRoll.check, lastRoll.second ?? lastRoll.thrown);
  // A resistance roll neither passes nor fails.
  return { ...after, lastAnswer: { call, total, outcome: lastRoll.check.purpose ? undefined : outcomeOf(lastRoll) } };
}

/** "Willpower against 12, 3 stress at stake". */
export function callInWords({ stat, difficulty, stake }: CalledCheck): string {
  return `${stat}${difficulty === null ? '' : ` against ${difficulty}`}${stake === null ? '' : `, ${stake} stress at stake`}`;
}
