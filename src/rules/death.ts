import type { Character } from './character.ts';
import { nothingToDo, type Refusal, refuse } from './refusal.ts';
import { closeRequests, latestRequest, openRequest, requestNamed, UNNAMED } from './requests.ts';
import { isOut } from './status.ts';
import { clearStress } from './stress.ts';

const NO_TASK = refuse('That last task is no longer waiting for an answer.');
const NOT_CALLED = refuse('That call for a death roll no longer stands.');

function die(character: Character): Character {
  return { ...character, dead: true, requests: [] };
}

export function offerLastTask(character: Character, task: string, id: string = UNNAMED): Character | Refusal {
  if (latestRequest(character, 'lastTask')?.task === task) return nothingToDo('That task already waits for the GM.');
  return openRequest(character, { kind: 'lastTask', id, task });
}

export function answerLastTask(character: Character, approved: boolean, id: string): Character | Refusal {
  const request = requestNamed(character, 'lastTask', id);
  if (!request) return NO_TASK;
  return approved
    ? { ...die(character), epitaph: request.task.trim() || undefined }
    : closeRequests(character, 'lastTask');
}

export function callDeathRoll(character: Character, id: string = UNNAMED): Character | Refusal {
  if (!character.rules.deathRoll) return refuse('The death roll rule is off.');
  if (!isOut(character)) return refuse('Only a character who is out makes a death roll.');
  if (character.madeDeathRoll) return refuse('The death roll is made at most once each time a character goes out.');
  if (latestRequest(character, 'deathRoll')) return nothingToDo('The death roll has already been called for.');
  return openRequest(character, { kind: 'deathRoll', id });
}

export function declineDeathRoll(character: Character, id: string): Character | Refusal {
  return requestNamed(character, 'deathRoll', id) ? closeRequests(character, 'deathRoll') : NOT_CALLED;
}

/** Rolling is the player's consent. */
export function rollForDeath(character: Character, d20: number, id: string): Character | Refusal {
  if (!requestNamed(character, 'deathRoll', id)) return NOT_CALLED;
  const rolled = { ...closeRequests(character, 'deathRoll'), madeDeathRoll: true };
  if (d20 === 1) return die(rolled);
  return d20 === 20 ? clearStress(rolled, 1) : rolled;
}

export function revive(character: Character): Character | Refusal {
  return character.dead ? { ...character, dead: false, epitaph: undefined } : nothingToDo('This character is alive.');
}
