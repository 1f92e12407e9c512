import { expect, test } from 'vitest';
import { PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { card, starter, tag } from '../../support/characters.ts';
import { sheet } from './sheet.tsx';

test('a roll shows the odds and what stress costs, then each part, the natural die and the verdict', () => {
  sheet.open({ rules: STARS, stress: 4, tags: [tag()] });
  sheet.tap(/^Roll Combat/, 'Old Soldier +2', 'Extra stars: more', '13 Medium');
  expect(sheet.rollResult).toHaveTextContent('70% to pass. Stress costs you 10%.');
  sheet.tap('Difficulty: less');
  sheet.loadDice(6, 6);
  sheet.tap('Roll');
  expect(sheet.rollResult).toHaveTextContent('6 + 5 Combat + 2 Old Soldier + 1 extra − 2 stress = 12');
  expect(sheet.rollResult).toHaveTextContent(/Success against 12.*Natural 6/);

  expect(sheet.button('Old Soldier +2')).toBeNull();
  sheet.tap('Roll');
  expect(sheet.rollResult).toHaveTextContent('Failure against 12');
});

test('a pool gains a die for advantage, and never falls under one', () => {
  sheet.open({ rules: PRESSURE });
  expect(sheet.buttons(/^Roll \w+ 2$/)).toHaveLength(15);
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
  expect(sheet.rollResult).toBeNull();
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
  expect(sheet.rollResult).toHaveTextContent(/Success against 6.*given back: 2 stress/);
  sheet.shows({ stress: 1 });
  expect(sheet.button('Second Try (1 Stress)')).toBeNull();
});

test('a reroll card with a chosen cost rerolls a Resistance Check on screen', () => {
  sheet.open({ rules: PRESSURE, cards: [card({ effect: 'reroll', stressCost: null })] });
  sheet.loadDice(1, 1, 4, 4);
  sheet.tap(/^Roll Willpower/, 'Difficulty: more', 'Stake: more', 'Roll', /^Trick/, 'Use the card');
  expect(sheet.rollResult).toHaveTextContent('Success against 6');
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

test('a roll with a tag against 16 is four taps, and the difficulty is remembered', () => {
  sheet.open({ rules: STARS, tags: [tag()] });
  sheet.loadDice(9, 9);
  sheet.tap(/^Roll Combat/, 'Old Soldier +2', '16 Hard', 'Roll');
  expect(sheet.rollResult).toHaveTextContent('Success against 16');
  sheet.tap(/^Roll Wisdom/, 'Roll');
  expect(sheet.rollResult).toHaveTextContent(/Failure against 16.*3 banes for the GM/);
  sheet.tap('Banes…', /^Stress, for/, /^Stress, for/, /^Complication/);
  expect(sheet.dialog).toBeNull();
  sheet.shows({ stress: 2 });
});

test('each boon is one tap: stress, a tag, Drive, an ally and the story', () => {
  sheet.open({ name: 'Mara', stress: 1, tags: [tag({ exhausted: true })] }, { name: 'Ilse', stress: 2 });
  sheet.loadDice(20);
  sheet.tap(/^Roll Combat/, '19 Expert', 'Roll', 'Close', '8 boons to spend');
  sheet.tap(/^My stress/, /^Ready Old Soldier/, /^Drive, for/, /^Ilse’s stress/, /^The story/, /^Drive, for/);
  expect(sheet.alert).toHaveTextContent('That costs 2 boons, and the roll has 1 left.');
  sheet.tap('Done');
  expect(sheet.button('Drive: 1')).toBeInTheDocument();
  expect(sheet.button(/^Old Soldier.*ready/)).toBeInTheDocument();
  sheet.shows({ stress: 0 });
  sheet.switchTo('Ilse');
  sheet.shows({ stress: 1 });
});

test('doubling down throws once more, and the table can set another outcome', () => {
  sheet.open({ rules: STARS });
  sheet.loadDice(12, 19);
  sheet.tap(/^Roll Charisma/, '13 Medium', 'Roll', /^Double down/);
  expect(sheet.rollResult).toHaveTextContent('Overwhelming success');
  expect(sheet.button(/^Double down/)).toBeNull();
  sheet.tap('Another outcome…', 'Legendary success');
  expect(sheet.section('Roller')).toHaveTextContent('16 boons to spend');
});

test('a mistyped real die is corrected, and a second one can double down', () => {
  sheet.open({ rules: STARS, tags: [tag()] });
  sheet.tap(/^Roll Charisma/, 'I roll real dice', 'Old Soldier +2', '16 Hard', 'Stake: more');
  sheet.fill('The die shows', '4');
  sheet.tap('Spend Old Soldier');
  sheet.shows({ stress: 1 });
  sheet.fill('The die shows', '14');
  sheet.tap('Correct the roll');
  expect(sheet.rollResult).toHaveTextContent(/Success against 16 14 \+ 3 Charisma \+ 2 Old Soldier = 19/);
  sheet.shows({ stress: 0 });
  sheet.tap(/^Double down/);
  sheet.fill('The die shows', '15');
  sheet.tap('Record the second die');
  expect(sheet.rollResult).toHaveTextContent('Critical success');
});

test('a weapon is made, attacks, adds its Load, and takes Berserker’s damage', () => {
  sheet.open({ rules: PRESSURE, cards: [starter('Berserker')] });
  sheet.tap('Add a weapon');
  sheet.fill('Weapon name', 'Staff');
  sheet.tap('Load of Staff: more', 'Load of Staff: more', 'Done');
  sheet.loadDice(3, 4, 6);
  sheet.tap('Attack with Staff 2d4 + d6', '9', 'Roll', 'Berserker (1 Stress)');
  expect(sheet.rollResult).toHaveTextContent('Hit for 6 raw damage against Evasion 9');
  sheet.tap('Attack with Staff 1d4 + d6');
  expect(sheet.alert).toHaveTextContent('Control 2 can’t carry a Load of 2.');
  sheet.tap('Close', 'End turn: reset Load');
  expect(sheet.button('Load: −1')).toBeInTheDocument();
});

test('any dice can be thrown', () => {
  sheet.open({});
  sheet.loadDice(2, 5, 77);
  sheet.tap('Any dice…', 'Add a d100', 'Add a d6', 'Add a d6', 'Throw', 'Close');
  expect(sheet.dock).toHaveTextContent('Threw 2d6 + d100: 2 + 5 + 77 = 84.');
});
