import { PRESSURE, STARS } from '../../src/rules/ruleSet.ts';
import { card, starter, tag } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';

test('a roll shows the odds and what stress costs, then each part, the natural die and the verdict', async ({
  sheet,
}) => {
  await sheet.open({ rules: STARS, stress: 4, tags: [tag()] });
  await sheet.tap(/^Roll Combat/, 'Old Soldier +2', 'Extra stars: more', 'Difficulty: more');
  await expect(sheet.dialog).toContainText('75% to pass. Stress costs you 10%.');
  await sheet.loadDice(6, 6);
  await sheet.tap('Roll');
  await expect(sheet.rollResult).toContainText('6 + 5 Combat + 2 Old Soldier + 1 extra − 2 stress = 12');
  await expect(sheet.rollResult).toContainText(/Passed against 12.*Natural 6/);

  await expect(sheet.button('Old Soldier +2')).toHaveCount(0);
  await sheet.tap('Roll');
  await expect(sheet.rollResult).toContainText('Failed against 12');
});

test('a pool gains a die for advantage, and never falls under one', async ({ sheet }) => {
  await sheet.open({ rules: PRESSURE });
  await expect(sheet.button(/^Roll \w+ 2d4$/)).toHaveCount(15);
  await sheet.loadDice(1, 4, 2);
  await sheet.tap(/^Roll Grit/, 'Advantage: more', 'Roll');
  await expect(sheet.rollResult).toContainText('3d4 (2 Grit + 1 advantage): 1 + 4 + 2 = 7');
  await sheet.field('Advantage').fill('-5');
  await expect(sheet.rollResult).toContainText(/^1d4/);
});

test('a character who is out is refused a roll, with the reason', async ({ sheet }) => {
  await sheet.open({ rules: STARS, stress: 8 });
  await sheet.tap(/^Roll Combat/);
  await expect(sheet.alert).toContainText('A character who is out can’t attempt a roll.');
  await expect(sheet.dialog).toHaveCount(0);
});

test('real dice are remembered: the sheet says what to roll, and one more tap spends the tag', async ({
  sheet,
  page,
}) => {
  await sheet.open({ rules: STARS, stress: 4, tags: [tag()] });
  await sheet.flipSetting('I roll real dice');
  await page.reload();
  await sheet.tap(/^Roll Charisma/, 'Old Soldier +2');
  await expect(sheet.rollResult).toContainText('d20 + 3');
  await sheet.tap(/^Spend Old Soldier/);
  await expect(sheet.button(/^Old Soldier.*exhausted/)).toBeVisible();
});

test('a real die’s face can be typed in, if the die has it', async ({ sheet }) => {
  await sheet.open({ rules: STARS });
  await sheet.tap(/^Roll Combat/);
  await sheet.toggle('I roll real dice').tap();
  await sheet.field('The die shows').fill('21');
  await sheet.tap('Record the roll');
  await expect(sheet.alert).toHaveText('A d20 can only show 1 to 20.');
  await sheet.field('The die shows').fill('14');
  await sheet.tap('Record the roll');
  await expect(sheet.rollResult).toContainText('14 + 5 Combat = 19');
});

test('a failed Resistance Check marks its stake, which overflows like any stress', async ({ sheet }) => {
  await sheet.open({ rules: PRESSURE, stress: 4 });
  await sheet.tap(/^Roll Willpower/);
  await sheet.field('Stake').fill('3');
  await sheet.tap('Roll');
  await expect(sheet.alert).toHaveText('A Resistance Check needs a difficulty.');
  await sheet.loadDice(1, 1);
  await sheet.tap('Difficulty: more', 'Roll');
  await expect(sheet.rollResult).toContainText('The stake cost 1 stress and 2 HP.');
  await sheet.shows({ stress: 5, hp: 3, status: /Stress Break/ });
});

test('a failed check offers one reroll, and passing it gives back the stake but not the card’s cost', async ({
  sheet,
}) => {
  await sheet.open({ rules: PRESSURE, cards: [starter('Second Try')] });
  await sheet.loadDice(1, 1, 4, 4);
  await sheet.tap(/^Roll Willpower/, 'Difficulty: more', 'Stake: more', 'Stake: more', 'Roll');
  await sheet.shows({ stress: 2 });
  await sheet.tap('Second Try (1 Stress)');
  await expect(sheet.rollResult).toContainText(/Passed against 6.*given back: 2 stress/);
  await sheet.shows({ stress: 1 });
  await expect(sheet.button('Second Try (1 Stress)')).toHaveCount(0);
});

test('a reroll card with a chosen cost rerolls a Resistance Check on screen', async ({ sheet }) => {
  await sheet.open({ rules: PRESSURE, cards: [card({ effect: 'reroll', stressCost: null })] });
  await sheet.loadDice(1, 1, 4, 4);
  await sheet.tap(/^Roll Willpower/, 'Difficulty: more', 'Stake: more', 'Roll', /^Trick/, 'Use the card');
  await expect(sheet.rollResult).toContainText('Passed against 6');
  await sheet.shows({ stress: 1 });
});

test('with real dice, a Resistance Check and its reroll need only be called passed or failed', async ({ sheet }) => {
  await sheet.open({ rules: PRESSURE, cards: [starter('Second Try')] });
  await sheet.flipSetting('I roll real dice');
  await sheet.tap(/^Roll Willpower/, 'Stake: more', 'Stake: more', 'Failed', 'Record the roll');
  await sheet.shows({ stress: 2 });
  await sheet.tap('Done', 'Second Try (1 Stress)');
  await expect(sheet.dialog).toContainText('Roll 2d4 again');
  await sheet.tap('Passed', 'Use the card');
  await sheet.shows({ stress: 1 });
});
