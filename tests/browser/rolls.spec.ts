import { STARS } from '../../src/rules/ruleSet.ts';
import { tag } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';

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
