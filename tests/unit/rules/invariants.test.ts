import fc from 'fast-check';
import { expect, test } from 'vitest';
import { whyInvalid } from '../../../src/formats/validate.ts';
import { Action, isPlay } from '../../../src/rules/action.ts';
import { apply } from '../../../src/rules/apply.ts';
import { Character } from '../../../src/rules/character.ts';
import { isRefusal } from '../../../src/rules/refusal.ts';
import { boxesOf, isOut } from '../../../src/rules/status.ts';
import { tell } from '../../../src/rules/story.ts';
import { ACTION_TYPES, anyActions, anyCharacter, seeded } from '../../support/arbitraries.ts';

type Step = [before: Character, action: Action, after: Character];

/** Every allowed step of many random evenings. */
const STEPS: Step[] = fc.sample(fc.tuple(anyCharacter, anyActions(80)), seeded(2500)).flatMap(([start, actions]) => {
  let before = start;
  return actions.flatMap((action): Step[] => {
    const after = apply(before, action);
    if (isRefusal(after)) return [];
    const step: Step = [before, action, after];
    before = after;
    return [step];
  });
});

test('the random evenings reach every kind of action', () => {
  const reached = new Set(STEPS.map(([, { type }]) => type));
  expect(ACTION_TYPES.filter((type) => !reached.has(type))).toEqual([]);
});

test.each<[string, (...step: Step) => boolean]>([
  ['every action is well formed', (_, action) => !whyInvalid(Action, action)],
  ['stress stays on the track', (_, __, after) => after.stress >= 0 && after.stress <= boxesOf(after)],
  ['the track has 1 to 20 boxes', (_, __, after) => boxesOf(after) >= 1 && boxesOf(after) <= 20],
  ['HP stays between 0 and its maximum', (_, __, after) => after.hp >= 0 && after.hp <= after.maxHp],
  ['every sheet passes the check that saved sheets must', (_, __, after) => !whyInvalid(Character, after)],
  [
    'history is in whole sentences',
    (...step) => /^[A-Z](?!.*(undefined|NaN|\[object)).*[.!?…]”?$/s.test(tell(...step)),
  ],
  [
    'rule 4: only a rest, a death roll, a correction or new rules end being out',
    (before, { type }, after) =>
      !isOut(before) ||
      isOut(after) ||
      ['rest', 'rollForDeath', 'eraseStress', 'correctRoll', 'setOutcome', 'verdict', 'setRules'].includes(type),
  ],
  [
    'rule 29: nobody dies without choosing to',
    (before, { type }, after) => before.dead || !after.dead || type === 'answerLastTask' || type === 'rollForDeath',
  ],
  ['rule 31: the dead take no play actions', (before, action) => !(before.dead && isPlay(action))],
])('in any play, %s', (_, holds) => {
  expect(STEPS.find((step) => !holds(...step))).toBeUndefined();
});

test('an action never changes the character that it is given', () => {
  fc.assert(
    fc.property(anyCharacter, anyActions(20), (character, actions) => {
      const saved = JSON.stringify(character);
      for (const action of actions) apply(character, action);
      expect(JSON.stringify(character)).toBe(saved);
    }),
    seeded(100),
  );
});
