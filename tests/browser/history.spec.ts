import { PRESSURE } from '../../src/rules/ruleSet.ts';
import { PRESSURE_WITH_RESIST } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';

test('history tells each action in a sentence, newest first, and outlasts a reload', async ({ sheet, page }) => {
  await sheet.open({ rules: PRESSURE, stress: 4 });
  await sheet.tap('Take 3 stress', 'Downtime');
  await page.reload();
  await sheet.tap('History');
  await expect(sheet.dialog.getByRole('listitem')).toContainText([
    'Took Downtime: stress 5 → 0, HP 3 → 5.',
    'Took 3 stress: stress 4 → 5, HP 5 → 3. Full. Stress Break.',
  ]);
  await sheet.tap('Close', 'Undo');
  await sheet.shows({ stress: 5, hp: 3, status: /Stress Break/ });
});

test('an older line can be undone and redone, keeping what came after', async ({ sheet }) => {
  await sheet.open({});
  await sheet.tap('Take 3 stress', 'Take 1 damage', 'Take 1 stress', 'History', /^Undo: Took 3 stress/);
  await expect(sheet.dialog).toContainText('Took 1 stress: stress 0 → 1.');
  await sheet.shows({ stress: 1, hp: 4 });
  await sheet.tap(/^Redo: Took 3 stress/);
  await sheet.shows({ stress: 4, hp: 4 });
});

test('an undo that a later line depends on is refused, naming that line', async ({ sheet }) => {
  await sheet.open({ rules: PRESSURE_WITH_RESIST });
  await sheet.tap('Take 1 damage', /^Resist 1/, 'History', /^Undo: Took 1 damage/);
  await expect(sheet.alert).toContainText('A later line depends on it: “Resisted 1 damage');
  await sheet.shows({ stress: 2, hp: 5 });
});

test('a tap that changes nothing says so, and leaves nothing to undo', async ({ sheet }) => {
  await sheet.open({});
  await sheet.tap('Heal 1 HP');
  await expect(sheet.alert).toHaveText('HP is already at its maximum.');
  await sheet.tap('Undo');
  await expect(sheet.alert).toHaveText('There is nothing to undo.');
});
