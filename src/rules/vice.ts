import { Character } from './character.ts';
import { nothingToDo, refuse, type Refusal } from './refusal.ts';
import { closeRequests, openRequest, requestNamed } from './requests.ts';
import { clearStress, takeStress } from './stress.ts';

const NO_VICE = refuse('These rules have no vice.');

/** Rolling more than was marked is overindulging. */
export function indulge(character: Character, rolled: number, id: string): Character | Refusal {
  if (!character.rules.vice) return NO_VICE;
  const cleared = clearStress(character, rolled);
  return rolled > character.stress ? openRequest(cleared, { kind: 'overindulged', id }) : cleared;
}

export function goWithout(character: Character): Character | Refusal {
  if (!character.rules.vice) return NO_VICE;
  const { length } = character.traumas;
  return length === 0 ? nothingToDo('With no trauma, going without costs nothing.') : takeStress(character, length);
}

export function settleOverindulging(character: Character, id: string): Character | Refusal {
  return requestNamed(character, 'overindulged', id)
    ? closeRequests(character, 'overindulged')
    : nothingToDo('That has been told already.');
}
