import type { Action, ActionOf } from './action.ts';
import type { Character } from './character.ts';
import { byId } from './items.ts';
import { LIMITS } from './limits.ts';
import { upTo } from './numbers.ts';
import { nothingToDo, type Refusal, refuse } from './refusal.ts';
import { freeBoxes, isOut } from './status.ts';

const NO_STRESS = nothingToDo('There is no stress to recover.');

/** A reroll that passes clears only the flags that its stake alone had raised. */
function raise(character: Character, flag: 'hurt' | 'stressBreak'): Character {
  const { lastRoll } = character;
  const owed = flag === 'hurt' ? 'hurt' : 'broke';
  return {
    ...character,
    [flag]: true,
    lastRoll: lastRoll?.paid[owed] ? { ...lastRoll, paid: { ...lastRoll.paid, [owed]: false } } : lastRoll,
  };
}

export function loseHp(character: Character, amount: number): Character {
  const hp = Math.max(0, character.hp - amount);
  return hp === character.hp ? character : raise({ ...character, hp }, 'hurt');
}

function overflows(character: Character, amount: number): boolean {
  return character.rules.overflow && amount > freeBoxes(character);
}

/** The track clears, and any excess is dropped. */
function sufferTrauma(character: Character): Character {
  const { traumas } = character;
  const id =
    upTo(traumas.length + 1)
      .map((number) => `trauma${number}`)
      .find((free) => !byId(traumas, free)) ?? '';
  return { ...character, stress: 0, traumas: [...traumas, { id, name: '' }].slice(0, LIMITS.traumas) };
}

/** Marks what fits. The rest costs HP and flags a Stress Break, or is dropped where overflow is off. */
export function markStress(character: Character, amount: number): Character {
  if (character.rules.traumas > 0 && amount > 0 && amount >= freeBoxes(character)) return sufferTrauma(character);
  const marked = Math.min(amount, freeBoxes(character));
  const next = { ...character, stress: character.stress + marked };
  return overflows(character, amount) ? raise(loseHp(next, amount - marked), 'stressBreak') : next;
}

export function clearStress(character: Character, amount: number): Character {
  return { ...character, stress: Math.max(0, character.stress - amount) };
}

export function takeStress(character: Character, amount: number): Character | Refusal {
  const next = markStress(character, amount);
  const changed = (['stress', 'hp', 'stressBreak', 'traumas'] as const).some(
    (field) => next[field] !== character[field],
  );
  return changed ? next : nothingToDo('The track is already full, so more stress changes nothing.');
}

/** A correction of the sheet, and so the one way to lower stress that being out doesn't stop. */
export function eraseStress(character: Character, amount: number): Character | Refusal {
  return character.stress === 0 ? NO_STRESS : clearStress(character, amount);
}

/** What ends being out under these rules. */
export function wayBack(character: Character): string {
  return `Only a full ${character.rules.fullRest}${character.rules.deathRoll ? ', or a 20 on a death roll,' : ''} ends being out.`;
}

export function noHelpWhileOut(character: Character, means: string): Refusal {
  return refuse(`${means} can’t recover stress while out. ${wayBack(character)}`);
}

export function recoverStress(character: Character, amount: number, means: string): Character | Refusal {
  return isOut(character) ? noHelpWhileOut(character, means) : eraseStress(character, amount);
}

export function resolveBreak(character: Character): Character | Refusal {
  return character.stressBreak
    ? { ...character, stressBreak: false }
    : nothingToDo('There is no Stress Break to resolve.');
}

/** The action that brings the track to this level. */
export function moveStressTo(character: Character, level: number): ActionOf<'takeStress' | 'eraseStress'> {
  const change = level - character.stress;
  return change > 0 ? { type: 'takeStress', amount: change } : { type: 'eraseStress', amount: -change };
}

/** Tapping the last marked bubble erases it; tapping any other makes it the last. */
export function tapBubble(character: Character, bubble: number): Action {
  return { ...moveStressTo(character, bubble === character.stress ? bubble - 1 : bubble), tapped: bubble };
}
