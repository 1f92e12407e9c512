import { describe, expect, test } from 'vitest';
import { whyInvalid } from '../../../src/formats/validate.ts';
import { Action } from '../../../src/rules/action.ts';
import { allows } from '../../../src/rules/apply.ts';
import { tollOfPaying } from '../../../src/rules/cards.ts';
import type { Character } from '../../../src/rules/character.ts';
import { formula } from '../../../src/rules/dice/dice.ts';
import { tollInWords } from '../../../src/rules/toll.ts';
import type { Card } from '../../../src/rules/items.ts';
import { cardsOnOffer } from '../../../src/rules/offers.ts';
import { COMBINED, PRESSURE, type RuleSet, STARS } from '../../../src/rules/ruleSet.ts';
import { boxesOf, isOut, statusOf } from '../../../src/rules/status.ts';
import { lossesBetween } from '../../../src/rules/story.ts';
import { checkFor, damage, END_TURN, faces, gain, playCard, QUICK_REST, REST, roll } from '../../support/actions.ts';
import { card, play, playWhatIsLegal, sheet, starter, whyRefused } from '../../support/characters.ts';

function holding(rules: RuleSet, fields: Partial<Card>, state: Partial<Character> = {}): Character {
  return sheet(rules, { cards: [card(fields)], ...state });
}

const USE = playCard('card');

describe('paying for a card', () => {
  test.each([
    ['a fixed cost', { stressCost: 2 }, undefined, { stress: 2, hp: 5 }],
    ['a fixed cost, whatever is offered', { stressCost: 2 }, 4, { stress: 2, hp: 5 }],
    ['a chosen cost', { stressCost: null }, 3, { stress: 3, hp: 5 }],
    ['a cost with HP', { stressCost: 1, hpCost: 2 }, undefined, { stress: 1, hp: 3 }],
  ])('rule 19: using a card pays %s', (_, fields, cost, after) => {
    expect(play(holding(PRESSURE, fields), playCard('card', { cost }))).toMatchObject(after);
  });

  test('rule 19: a chosen cost must be chosen', () => {
    expect(whyRefused(holding(PRESSURE, { stressCost: null }), USE)).toMatch(/Choose/);
  });

  test.each([
    ['turn', true],
    ['rest', false],
  ] as const)('rule 19: a card limited to once per %s works once, and returning at End turn is %s', (limit, back) => {
    const used = play(holding(PRESSURE, { limit }), USE);
    expect(whyRefused(used, USE)).toContain(`once per ${limit}`);
    expect(allows(playWhatIsLegal(used, [END_TURN]), USE)).toBe(back);
  });

  test('rule 20: a cost that doesn’t fit overflows', () => {
    const after = play(holding(PRESSURE, { stressCost: 3 }, { stress: 4 }), USE);
    expect(after).toMatchObject({ stress: 5, hp: 3, stressBreak: true });
  });

  test.each([
    ['', PRESSURE, 3],
    ['costs 1 HP', PRESSURE, 4],
    ['puts you out', COMBINED, 6],
    ['costs 1 HP and puts you out', COMBINED, 7],
  ])('rule 20: the sheet warns “%s” before paying', (warning, rules, marked) => {
    const dear = card({ stressCost: 2 });
    expect(tollInWords(tollOfPaying(sheet(rules, { stress: marked, cards: [dear] }), dear, 2))).toBe(warning);
  });

  test.each<[string, string, Partial<Character>]>([
    ['costs 1 HP and puts you Down', 'Vent Rage', { stress: 3, hp: 1 }],
    ['costs 1 HP', 'Vent Rage', { stress: 3, hp: 2 }],
    ['costs 1 HP and puts you Down', 'Sorcerer', { stress: 5, hp: 1 }],
  ])('rule 20: the sheet warns “%s” of %s at %j', (warning, name, marks) => {
    const held = starter(name);
    expect(tollInWords(tollOfPaying(sheet(PRESSURE, { ...marks, cards: [held] }), held, held.stressCost ?? 0))).toBe(
      warning,
    );
  });

  test('rule 21: the sheet warns when a card with one box fewer would put the character out', () => {
    const losses = (marked: number) => {
      const before = sheet(COMBINED, { stress: marked });
      return lossesBetween(before, play(before, { type: 'saveCard', card: starter('Frayed Nerves') }));
    };
    expect([losses(6), losses(7)]).toEqual(['', 'This puts the character out.']);
  });

  test('rule 20: the cost comes before the effect', () => {
    const full = holding(PRESSURE, { effect: 'recover', amount: 3 }, { stress: 5 });
    expect(play(full, USE)).toMatchObject({ stress: 2, hp: 4, stressBreak: true });
  });

  test('rule 20: legality is judged before paying, so a card that puts you out still works', () => {
    const after = play(holding(COMBINED, { effect: 'heal' }, { stress: 7, hp: 2 }), USE);
    expect([statusOf(after), after.hp]).toEqual([['Out'], 3]);
  });

  test.each(['reroll', 'recover'] as const)('rule 20: a card to %s is refused if it would put you out', (effect) => {
    expect(whyRefused(holding(COMBINED, { effect }, { stress: 7 }), playCard('card', { answers: undefined }))).toMatch(
      /put the character out/,
    );
  });
});

describe('cards that resize the track', () => {
  test.each([
    [5, 1, 6],
    [7, 1, 8],
    [5, -1, 4],
    [5, -9, 1],
  ])('rule 21: %i boxes of one’s own and a card of %i make %i', (own, boxes, total) => {
    const after = play(sheet(PRESSURE, { boxes: own }), { type: 'saveCard', card: card({ boxes }) });
    expect(boxesOf(after)).toBe(total);
  });

  test('rule 21: stress above a lowered maximum is dropped with no damage', () => {
    const after = play(sheet(PRESSURE, { stress: 5 }), { type: 'saveCard', card: card({ boxes: -2 }) });
    expect(after).toMatchObject({ stress: 3, hp: 5, stressBreak: false });
  });

  test.each<[number, Action]>([
    [10, { type: 'saveCard', card: card({ boxes: 2 }) }],
    [6, { type: 'saveCard', card: card({ boxes: -2 }) }],
    [12, { type: 'setBoxes', boxes: 12 }],
  ])('rule 21: while out, a track resized to %i stays full', (boxes, action) => {
    const after = play(sheet(COMBINED, { stress: 8 }), action);
    expect([after.stress, isOut(after)]).toEqual([boxes, true]);
  });

  test('rule 21: cards that the rules hide have no effect', () => {
    const hidden = sheet(STARS, { stress: 2, cards: [card({ boxes: 3 }), starter('Monk')] });
    expect(boxesOf(hidden)).toBe(8);
    expect(playWhatIsLegal(hidden, [END_TURN]).stress).toBe(2);
    expect(whyRefused(hidden, USE)).toMatch(/no feature cards/);
  });
});

describe('effects', () => {
  test.each([
    ['recover', { stress: 1, hp: 2 }],
    ['heal', { stress: 3, hp: 4 }],
    ['reduce', { stress: 3, hp: 4 }],
    ['text', { stress: 3, hp: 2 }],
    ['boost', { stress: 3, hp: 2, boost: 0 }],
  ] as const)('rule 22: from 2 stress and a hit of 3, a %s card of 2 leaves %j', (effect, after) => {
    expect(play(holding(PRESSURE, { effect, amount: 2 }, { stress: 2 }), damage(3), USE)).toMatchObject(after);
  });

  const dazed = gain('Dazed');

  test('rule 22: a card avoids the condition just gained, and no older one', () => {
    const conditions = [{ id: 'prone', name: 'Prone' }];
    const after = play(holding(PRESSURE, { effect: 'avoid' }, { conditions }), dazed, USE);
    expect(after).toMatchObject({ stress: 1, conditions });
    expect(whyRefused(after, USE)).toMatch(/no longer be avoided/);
  });

  test('rule 22: each card is offered at the moment it matters', () => {
    const ready = sheet(PRESSURE, { cards: ['Shrug Off', 'Second Try', 'Shake It Off', 'Berserker'].map(starter) });
    const offered = (...actions: Action[]) => cardsOnOffer(play(ready, ...actions)).map(({ name }) => name);
    expect(offered()).toEqual([]);
    expect(offered(damage(1))).toEqual(['Shrug Off']);
    expect(offered(roll(ready, faces(1, 1, 1), { difficulty: 4 }))).toEqual(['Second Try']);
    expect(offered(roll(ready, faces(1, 1, 2), { difficulty: 4 }))).toEqual([]);
    expect(offered(dazed)).toEqual(['Shake It Off']);
    expect(offered(dazed, END_TURN)).toEqual([]);
  });

  const boosts: Action[] = [
    { type: 'boost', amount: 1, from: 'Ada' },
    { type: 'boost', amount: 2, from: 'Bram' },
  ];

  test.each([
    ['d20 + 6', COMBINED],
    ['6d4', PRESSURE],
  ])('rule 22: boosts stack and cost the teammate nothing, making a stat of 3 roll %s', (expected, rules) => {
    const boosted = play(sheet(rules), ...boosts);
    expect([formula(checkFor(boosted)), boosted.stress]).toEqual([expected, 0]);
  });

  test('rule 22: a boost lasts until the next roll or rest', () => {
    const boosted = play(sheet(COMBINED), ...boosts, damage(1), END_TURN);
    expect(boosted.boost).toBe(3);
    const endings = [roll(boosted, faces(9)), QUICK_REST, REST];
    expect(endings.map((action) => play(boosted, action).boost)).toEqual([0, 0, 0]);
  });
});

describe('the starter library', () => {
  test.each<[string, Partial<Card>]>([
    ['Berserker', { stressCost: 1, effect: 'damage', amount: 2 }],
    ['Sorcerer', { stressCost: 2, effect: 'text' }],
    ['Monk', { effect: 'unhurt', amount: 1 }],
    ['Second Try', { stressCost: 1, effect: 'reroll' }],
    ['Team Action', { stressCost: 2, effect: 'boost' }],
    ['Shake It Off', { stressCost: 1, effect: 'avoid' }],
    ['Domain Power', { stressCost: null, source: 'Domain' }],
    ['Shrug Off', { effect: 'reduce', amount: 1 }],
    ['Meditation', { effect: 'recover' }],
    ['Vent Rage', { effect: 'recover' }],
    ['Ritual Focus', { effect: 'recover' }],
    ['Deep Reserves', { boxes: 1 }],
    ['Frayed Nerves', { boxes: -1 }],
  ])('rule 24: %s is %j, and can be edited', (name, design) => {
    const take: Action = { type: 'saveCard', card: starter(name) };
    expect(whyInvalid(Action, take)).toBeUndefined();
    const after = play(sheet(PRESSURE), take, { type: 'saveCard', card: { ...starter(name), name: 'Mine' } });
    expect(after.cards).toMatchObject([{ ...design, name: 'Mine' }]);
  });
});
