import { PRESSURE } from '../../src/rules/ruleSet.ts';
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
