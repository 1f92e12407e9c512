import { expect, test } from 'vitest';
import { whyInvalid } from '../../../src/formats/validate.ts';
import { Action } from '../../../src/rules/action.ts';
import { plainUse } from '../../../src/rules/cards.ts';
import { Character } from '../../../src/rules/character.ts';
import { counterFor } from '../../../src/rules/counters.ts';
import { formula } from '../../../src/rules/dice/dice.ts';
import { Weapon } from '../../../src/rules/items.ts';
import { cardsOnOffer } from '../../../src/rules/offers.ts';
import { rawDamageOf } from '../../../src/rules/outcome.ts';
import { readyMadeFor } from '../../../src/rules/readyMade.ts';
import { PLAIN_ROLL, planCheck } from '../../../src/rules/rolls.ts';
import { PRESETS, PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { checkFor, END_TURN, faces, playCard, QUICK_REST } from '../../support/actions.ts';
import { card, play, starter, tag, whyRefused, sheet } from '../../support/characters.ts';

const SWORD: Weapon = { id: 'sword', name: 'Sword', aspect: 'control', die: 8, load: 2 };
const CONTROL = { id: 'control', name: 'Control', value: 3 };
const loadOf = (character: Character) => counterFor(character, 'load')?.value;
const laden = play(sheet(PRESSURE, { cards: [starter('Berserker')] }), { type: 'count', counter: 'load', by: 2 });

function attack(...shown: number[]): Character {
  const check = planCheck(laden, CONTROL, { ...PLAIN_ROLL, difficulty: 9, load: SWORD.load }, SWORD);
  return play(laden, { type: 'roll', check, thrown: faces(...shown), opens: 'it' });
}
const damageOf = ({ lastRoll }: Character) => lastRoll && rawDamageOf(lastRoll);

test.each<[Action, number[]]>([
  [END_TURN, [2, 0, 0, 0]],
  [{ type: 'startFight' }, [2, 2, 0, 0]],
  [QUICK_REST, [2, 2, 2, 0]],
])('rule 39: counters that reset each turn, fight, rest and never, after %j', (action, values) => {
  const counters = (['turn', 'fight', 'rest', 'never'] as const).map((resets) => ({
    id: resets,
    name: resets,
    max: null,
    value: 0,
    resets,
    resetTo: 2,
  }));
  expect(play(sheet(PRESSURE, { counters }), action).counters.map(({ value }) => value)).toEqual(values);
});

test('rule 39: a card can add to a counter, and a cost that the counter can’t meet is refused', () => {
  const cards = [card({ id: 'heavy', counter: 'load', counterBy: 2 }), card({ counter: 'load', counterBy: -2 })];
  const holder = play(sheet(PRESSURE, { cards }), playCard('heavy'));
  expect(loadOf(holder)).toBe(1);
  expect(whyRefused(holder, playCard('card'))).toBe('Trick costs 2 Load, and there is 1.');
});

test('rule 40: Load above 0 takes dice, except from a Resistance Check, and returns to −1 each turn', () => {
  const dice = [checkFor(sheet(PRESSURE)), checkFor(laden), checkFor(laden, { stake: 1 })].map(formula);
  expect(dice).toEqual(['3d4', '2d4', '3d4']);
  expect(loadOf(play(laden, END_TURN))).toBe(-1);
});

test('rule 41: Control 3, Load 1 and a d8 costing 2 throw 3, 4 and 7 against Evasion 9', () => {
  expect([damageOf(attack(3, 4, 7)), loadOf(attack(3, 4, 7))]).toEqual([5, 3]);
});

test('rule 41: Berserker makes that 7 raw damage for 1 Stress, which is 2 HP against a threshold of 6', () => {
  const raging = play(attack(3, 4, 7), playCard('Berserker'));
  expect([damageOf(raging), raging.stress]).toEqual([7, 1]);
  expect(play(sheet(PRESSURE, { threshold: 6 }), { type: 'takeRawDamage', raw: 7 }).hp).toBe(3);
});

test('rule 41: meeting Evasion deals nothing, and Berserker is then only its text', () => {
  const missed = attack(1, 4, 4);
  expect([damageOf(missed), cardsOnOffer(missed)]).toEqual([0, []]);
  expect(play(missed, plainUse(missed, starter('Berserker')))).toMatchObject({ stress: 1, lastRoll: missed.lastRoll });
});

test('an item moves ahead of the one named, or to the end', () => {
  const three = sheet(STARS, { tags: ['a', 'b', 'c'].map((id) => tag({ id })) });
  const order = (id: string, before: string | null) =>
    play(three, { type: 'move', list: 'tags', id, before })
      .tags.map((one) => one.id)
      .join('');
  expect([order('c', 'a'), order('a', 'c'), order('a', null)]).toEqual(['cab', 'bac', 'bca']);
});

test.each(PRESETS)('$name has three ready-made characters, and each is a legal sheet', ({ rules }) => {
  expect(readyMadeFor(rules).map((fields) => whyInvalid(Character, sheet(rules, fields)))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('Load can’t be removed, since nothing could bring it back', () => {
  expect(whyRefused(laden, { type: 'remove', list: 'counters', id: 'load' })).toMatch(/comes with these rules/);
});
