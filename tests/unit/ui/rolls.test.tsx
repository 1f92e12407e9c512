import { expect, test } from 'vitest';
import { PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { card, starter, tag } from '../../support/characters.ts';
import { sheet } from './sheet.tsx';

test('a roll shows the odds and what stress costs, then each part, the natural die and the verdict', () => {
  sheet.open({ rules: STARS, stress: 4, tags: [tag()] });
  sheet.tap(/^Roll Combat/, 'Old Soldier +2', 'Extra stars: more', 'Difficulty: more');
  expect(sheet.dialog).toHaveTextContent('75% to pass. Stress costs you 10%.');
  sheet.loadDice(6, 6);
  sheet.tap('Roll');
  expect(sheet.rollResult).toHaveTextContent('6 + 5 Combat + 2 Old Soldier + 1 extra − 2 stress = 12');
  expect(sheet.rollResult).toHaveTextContent(/Passed against 12.*Natural 6/);

  expect(sheet.button('Old Soldier +2')).toBeNull();
  sheet.tap('Roll');
  expect(sheet.rollResult).toHaveTextContent('Failed against 12');
});

test('a pool gains a die for advantage, and never falls under one', () => {
  sheet.open({ rules: PRESSURE });
  expect(sheet.buttons(/^Roll \w+ 2d4$/)).toHaveLength(15);
  sheet.loadDice(1, 4, 2);
  sheet.tap(/^Roll Grit/, 'Advantage: more', 'Roll');
  expect(sheet.rollResult).toHaveTextContent('3d4 (2 Grit + 1 advantage): 1 + 4 + 2 = 7');
  sheet.fill('Advantage', '-5');
  expect(sheet.rollResult).toHaveTextContent(/^1d4/);
});

test('a character who is out is refused a roll, with the reason', () => {
  sheet.open({ rules: STARS, stress: 8 });
  sheet.tap(/^Roll Combat/);
  expect(sheet.alert).toHaveTextContent('A character who is out can’t attempt a roll.');
  expect(sheet.dialog).toBeNull();
});

test('a real die’s face can be typed in, if the die has it', () => {
  sheet.open({ rules: STARS });
  sheet.tap(/^Roll Combat/);
  sheet.tap('I roll real dice');
  sheet.fill('The die shows', '21');
  sheet.tap('Record the roll');
  expect(sheet.alert).toHaveTextContent('A d20 can only show 1 to 20.');
  sheet.fill('The die shows', '14');
  sheet.tap('Record the roll');
  expect(sheet.rollResult).toHaveTextContent('14 + 5 Combat = 19');
});

test('a failed Resistance Check marks its stake, which overflows like any stress', () => {
  sheet.open({ rules: PRESSURE, stress: 4 });
  sheet.tap(/^Roll Willpower/);
  sheet.fill('Stake', '3');
  sheet.tap('Roll');
  expect(sheet.alert).toHaveTextContent('A Resistance Check needs a difficulty.');
  sheet.loadDice(1, 1);
  sheet.tap('Difficulty: more', 'Roll');
  expect(sheet.rollResult).toHaveTextContent('The stake cost 1 stress and 2 HP.');
  sheet.shows({ stress: 5, hp: 3, status: /Stress Break/ });
});

test('a failed check offers one reroll, and passing it gives back the stake but not the card’s cost', () => {
  sheet.open({ rules: PRESSURE, cards: [starter('Second Try')] });
  sheet.loadDice(1, 1, 4, 4);
  sheet.tap(/^Roll Willpower/, 'Difficulty: more', 'Stake: more', 'Stake: more', 'Roll');
  sheet.shows({ stress: 2 });
  sheet.tap('Second Try (1 Stress)');
  expect(sheet.rollResult).toHaveTextContent(/Passed against 6.*given back: 2 stress/);
  sheet.shows({ stress: 1 });
  expect(sheet.button('Second Try (1 Stress)')).toBeNull();
});

test('a reroll card with a chosen cost rerolls a Resistance Check on screen', () => {
  sheet.open({ rules: PRESSURE, cards: [card({ effect: 'reroll', stressCost: null })] });
  sheet.loadDice(1, 1, 4, 4);
  sheet.tap(/^Roll Willpower/, 'Difficulty: more', 'Stake: more', 'Roll', /^Trick/, 'Use the card');
  expect(sheet.rollResult).toHaveTextContent('Passed against 6');
  sheet.shows({ stress: 1 });
});

test('with real dice, a Resistance Check and its reroll need only be called passed or failed', () => {
  sheet.open({ rules: PRESSURE, cards: [starter('Second Try')] });
  sheet.flipSetting('I roll real dice');
  sheet.tap(/^Roll Willpower/, 'Stake: more', 'Stake: more', 'Failed', 'Record the roll');
  sheet.shows({ stress: 2 });
  sheet.tap('Done', 'Second Try (1 Stress)');
  expect(sheet.dialog).toHaveTextContent('Roll 2d4 again');
  sheet.tap('Passed', 'Use the card');
  sheet.shows({ stress: 1 });
});
