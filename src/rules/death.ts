import type { Character } from './character.ts';
import { nothingToDo, type Refusal, refuse } from './refusal.ts';
import { isOut } from './status.ts';
import { clearStress } from './stress.ts';

const NO_TASK = refuse('No last task is waiting for an answer.');
const NOT_CALLED = refuse('The GM hasn’t called for a death roll.');

function die(character: Character): Character {
  const deathRoll = character.deathRoll === 'called' ? 'none' : character.deathRoll;
  return { ...character, dead: true, lastTask: null, deathRoll, hit: null };
}

export function offerLastTask(character: Character, task: string): Character | Refusal {
  return character.lastTask === task
    ? nothingToDo('That task already waits for the GM.')
    : { ...character, lastTask: task };
}

export function answerLastTask(character: Character, approved: boolean): Character | Refusal {
  if (character.lastTask === null) return NO_TASK;
  return approved ? die(character) : { ...character, lastTask: null };
}

export function callDeathRoll(character: Character): Character | Refusal {
  if (!character.rules.deathRoll) return refuse('The death roll rule is off.');
  if (!isOut(character)) return refuse('Only a character who is out makes a death roll.');
  if (character.deathRoll === 'made')
    return refuse('The death roll is made at most once each time a character goes out.');
  if (character.deathRoll === 'called') return nothingToDo('The death roll has already been called for.');
  return { ...character, deathRoll: 'called' };
}

export function declineDeathRoll(character: Character): Character | Refusal {
  return character.deathRoll === 'called' ? { ...character, deathRoll: 'none' } : NOT_CALLED;
}

/** Rolling is the player's consent. */
export function rollForDeath(character: Character, d20: number): Character | Refusal {
  if (character.deathRoll !== 'called') return NOT_CALLED;
  const rolled: Character = { ...character, deathRoll: 'made' };
  if (d20 === 1) return die(rolled);
  return d20 === 20 ? clearStress(rolled, 1) : rolled;
}

export function revive(character: Character): Character | Refusal {
  return character.dead ? { ...character, dead: false } : nothingToDo('This character is alive.');
}
