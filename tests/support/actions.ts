import type { Action, ActionOf } from '../../src/rules/action.ts';
import type { Character } from '../../src/rules/character.ts';
import { Check, Throw } from '../../src/rules/dice/check.ts';
import { PLAIN_ROLL, planCheck, type RollChoices } from '../../src/rules/rolls.ts';

export const REST: Action = { type: 'rest' };
export const QUICK_REST: Action = { type: 'quickRest' };
export const END_TURN: Action = { type: 'endTurn' };
export const BOON: Action = { type: 'boon' };
/** Tests name every request "it", unless they are about telling requests apart. */
export const OFFER: Action = { type: 'offerLastTask', task: 'Hold the bridge', opens: 'it' };
export const APPROVE: Action = { type: 'answerLastTask', approved: true, answers: 'it' };
export const CHOSEN_DEATH: Action[] = [OFFER, APPROVE];
export const CALL: Action = { type: 'callDeathRoll', opens: 'it' };
export const deathRoll = (die: number): Action => ({ type: 'rollForDeath', die, answers: 'it' });
export const TASK_WAITING: Partial<Character> = { requests: [{ kind: 'lastTask', id: 'it', task: 'Hold the bridge' }] };
export const gain = (name: string, opens: string = 'it'): Action => ({
  type: 'gainCondition',
  condition: { id: name, name },
  opens,
});

export const stress = (amount: number): Action => ({ type: 'takeStress', amount });
export const erase = (amount: number): Action => ({ type: 'eraseStress', amount });
export const damage = (amount: number, opens: string = 'it'): Action => ({ type: 'takeDamage', amount, opens });
export const resist = (amount: number, answers: string = 'it'): Action => ({ type: 'resist', amount, answers });
export const earn = (amount: number): Action => ({ type: 'earn', amount });
export const rename = (text: string): Action => ({ type: 'write', field: 'name', text });
export const faces = (...shown: number[]): Throw => ({ kind: 'rolled', faces: shown });

export function playCard(card: string, choices: Partial<ActionOf<'useCard'>> = {}): ActionOf<'useCard'> {
  return { type: 'useCard', card, answers: 'it', ...choices };
}

/** A check of Combat, at 3 unless told. */
export function checkFor(character: Character, choices: Partial<RollChoices> = {}, value: number = 3): Check {
  return planCheck(character, { id: 'combat', name: 'Combat', value }, { ...PLAIN_ROLL, ...choices });
}

export function roll(character: Character, thrown: Throw, choices: Partial<RollChoices> = {}): Action {
  return { type: 'roll', check: checkFor(character, choices), thrown, opens: 'it' };
}
