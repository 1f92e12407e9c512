import type { Character } from './character.ts';
import { byId, type Condition } from './items.ts';
import { LIMITS } from './limits.ts';
import { grouped } from './notation.ts';
import { nothingToDo, type Refusal, refuse } from './refusal.ts';
import { openRequest, UNNAMED } from './requests.ts';
import { isSameName } from './words.ts';

export function gainCondition(character: Character, condition: Condition, id: string = UNNAMED): Character | Refusal {
  const name = condition.name.trim();
  if (name === '') return refuse('A condition needs a name.');
  const held = character.conditions.find((other) => !other.level && isSameName(other.name, name));
  if (held) return nothingToDo(`Already ${held.name}.`);
  if (byId(character.conditions, condition.id)) return refuse('Another condition already has that id.');
  const gained = { ...character, conditions: [...character.conditions, { ...condition, name }] };
  return openRequest(gained, { kind: 'condition', id, condition: condition.id });
}

export function setExperience(character: Character, earned: number, spent: number): Character | Refusal {
  if (earned > LIMITS.tally) return refuse(`Experience stops at ${grouped(LIMITS.tally)}.`);
  if (spent > earned) return refuse(`That would spend ${spent} experience in all, and only ${earned} has been earned.`);
  if (earned === character.earned && spent === character.spent) return nothingToDo('Experience is already that.');
  return { ...character, earned, spent };
}
