import { STARS } from '../../src/rules/ruleSet.ts';
import { STARS_WITH_DEATH_ROLL } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';

const OUT = { name: 'Mara', rules: STARS_WITH_DEATH_ROLL, stress: 8 };

test('a last task kills only if the GM approves, and the death can be undone or corrected', async ({ sheet }) => {
  await sheet.open({ stress: 2 });
  await sheet.tap('Choose death…', 'Ask the GM', 'The GM refuses');
  await sheet.shows({ status: '−1✦' });

  await sheet.tap('Choose death…', 'Ask the GM', 'The GM approves', 'Take 1 stress');
  await expect(sheet.alert).toHaveText('A dead character takes no more actions.');
  await sheet.shows({ stress: 2, status: 'Dead' });
  await sheet.tap('Undo');
  await sheet.shows({ status: '−1✦' });
  await sheet.tap('Redo', 'Correct this death');
  await sheet.shows({ status: '−1✦' });
});

test('the death roll is offered once it is switched on, and the player can decline it', async ({ sheet }) => {
  await sheet.open({ rules: STARS, stress: 8 });
  await expect(sheet.button('Death roll…')).toHaveCount(0);
  await sheet.flipSetting('Death roll');
  await sheet.tap('Death roll…', 'The GM calls for it', 'Decline');
  await expect(sheet.dock).toContainText('Declined the death roll.');
  await sheet.shows({ status: 'Out' });
});

for (const [die, fate, status] of [
  [1, 'Mara dies.', 'Dead'],
  [19, 'Mara lives, but is still out.', 'Out'],
  [20, 'Mara gets back up.', '−3✦'],
] as const) {
  test(`a death roll of ${die} leaves the status ${status}, and no second roll`, async ({ sheet }) => {
    await sheet.open(OUT);
    await sheet.loadDice(die);
    await sheet.tap('Death roll…', 'The GM calls for it', 'Consent and roll');
    await expect(sheet.dialog).toContainText(`${die} ${fate}`);
    await sheet.tap('Done');
    await sheet.shows({ status });
    await expect(sheet.button('Death roll…')).toHaveCount(0);
  });
}

test('a death roll can be read from a real d20', async ({ sheet }) => {
  await sheet.open(OUT);
  await sheet.tap('Death roll…', 'The GM calls for it', 'Consent, with a real d20', '20', 'Done');
  await sheet.shows({ stress: 7 });
});

test('a successor is offered all the experience earned, which can be changed', async ({ sheet }) => {
  await sheet.open({ name: 'Mara', dead: true, earned: 14, spent: 9 });
  await sheet.tap('Make a successor');
  await expect(sheet.field('Starting experience')).toHaveValue('14');
  await sheet.tap('Starting experience: less', 'Make the successor');
  await expect(sheet.section('Experience')).toContainText('13 to spend');
  await sheet.switchTo('Mara');
  await sheet.shows({ status: 'Dead' });
});
