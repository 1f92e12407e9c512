import { expect, test } from 'vitest';
import type { Action } from '../../../src/rules/action.ts';
import type { Character } from '../../../src/rules/character.ts';
import { totalOf } from '../../../src/rules/dice/dice.ts';
import { resistable } from '../../../src/rules/hp.ts';
import { COMBINED, PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { boxesOf, hasHp, statusOf } from '../../../src/rules/status.ts';
import {
  BOON,
  CALL,
  checkFor,
  damage,
  deathRoll,
  END_TURN,
  faces,
  playCard,
  QUICK_REST,
  resist,
  REST,
  roll,
  stress,
} from '../../support/actions.ts';
import {
  COMBINED_WITH_RESIST,
  play,
  PRESSURE_WITH_RESIST,
  sheet,
  STARS_WITH_DEATH_ROLL,
  starter,
  tag,
  whyRefused,
} from '../../support/characters.ts';

const rollOf = (die: number): Action[] => [CALL, deathRoll(die)];
const atDeathsDoor = sheet(STARS_WITH_DEATH_ROLL, { stress: 8 });
const monk = play(sheet(PRESSURE, { stress: 2, cards: [starter('Monk')] }), damage(1));

function atAGlance(character: Character): string {
  const hp = hasHp(character) ? [`${character.hp} HP`] : [];
  return [`${character.stress}/${boxesOf(character)}`, ...hp, ...statusOf(character)].join(', ');
}

test.each<[string, Character, Action[], string]>([
  ['rule 3: Stars, 4 stress on top of 6', sheet(STARS, { stress: 6 }), [stress(4)], '8/8, Out'],
  ['rule 30: Stars, a death roll of 1', atDeathsDoor, rollOf(1), '8/8, Dead'],
  ['rule 30: Stars, a death roll of 2', atDeathsDoor, rollOf(2), '8/8, Out'],
  ['rule 30: Stars, a death roll of 19', atDeathsDoor, rollOf(19), '8/8, Out'],
  ['rule 30: Stars, a death roll of 20', atDeathsDoor, rollOf(20), '7/8, −3✦'],
  [
    'rule 5: Pressure, Sorcerer fills the track exactly',
    sheet(PRESSURE, { stress: 3, cards: [starter('Sorcerer')] }),
    [playCard('Sorcerer')],
    '5/5, 5 HP, Full',
  ],
  ['rule 5: Pressure, 3 on top of 4', sheet(PRESSURE, { stress: 4 }), [stress(3)], '5/5, 3 HP, Stress Break, Full'],
  [
    'rule 10: Pressure, overflow past the last HP',
    sheet(PRESSURE, { stress: 5, hp: 1 }),
    [stress(3)],
    '5/5, 0 HP, Down, Stress Break, Full',
  ],
  [
    'rule 11: Pressure, resisting 2 of 3 damage',
    sheet(PRESSURE_WITH_RESIST, { stress: 1 }),
    [damage(3), resist(2)],
    '5/5, 4 HP, Full',
  ],
  [
    'rule 21: Pressure, removing a card that gave a box',
    sheet(PRESSURE, { stress: 6, cards: [starter('Deep Reserves')] }),
    [{ type: 'remove', list: 'cards', id: 'Deep Reserves' }],
    '5/5, 5 HP, Full',
  ],
  ['rule 23: Pressure, a Monk ends a hurt turn', monk, [END_TURN], '2/5, 4 HP'],
  ['rule 23: Pressure, a Monk ends the turn after', monk, [END_TURN, END_TURN], '1/5, 4 HP'],
  ['rule 5: Combined, 3 on top of 7', sheet(COMBINED, { stress: 7 }), [stress(3)], '8/8, 3 HP, Out, Stress Break'],
  ['rule 5: Combined, stress while out', sheet(COMBINED, { stress: 8 }), [stress(1)], '8/8, 4 HP, Out, Stress Break'],
  [
    'rule 21: Combined, gaining a box while out',
    sheet(COMBINED, { stress: 8 }),
    [{ type: 'saveCard', card: starter('Deep Reserves') }],
    '9/9, 5 HP, Out',
  ],
  [
    'rule 11: Combined, resisting into the last box',
    sheet(COMBINED_WITH_RESIST, { stress: 6 }),
    [damage(1), resist(1)],
    '8/8, 5 HP, Out',
  ],
])('%s', (_, before, actions, after) => {
  expect(atAGlance(play(before, ...actions))).toBe(after);
});

test.each([
  ['Stars, a boon', STARS, BOON],
  ['Combined, a Quick Rest', COMBINED, QUICK_REST],
])('rule 4: %s is refused while out', (_, rules, action) => {
  expect(whyRefused(sheet(rules, { stress: 8 }), action)).toMatch(/while out/);
});

test('rule 16: Stars, a Rest while out with a tag exhausted', () => {
  const after = play(sheet(STARS, { stress: 8, tags: [tag({ exhausted: true })] }), REST);
  expect([atAGlance(after), after.tags]).toEqual(['0/8', [tag()]]);
});

test('rule 25: Stars, a 12 with a stat of 3 and a tag of 2, at 5 stress', () => {
  const before = sheet(STARS, { stress: 5, tags: [tag()] });
  expect(totalOf(checkFor(before, { tag: 'tag' }), faces(12))).toBe(15);
  expect(play(before, roll(before, faces(12), { tag: 'tag' })).tags).toEqual([tag({ exhausted: true })]);
});

test('rule 11: Pressure, no trade is offered with one box free', () => {
  const after = play(sheet(PRESSURE_WITH_RESIST, { stress: 4 }), damage(1));
  expect([atAGlance(after), resistable(after)]).toEqual(['4/5, 4 HP', 0]);
});
