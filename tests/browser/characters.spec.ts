import { expect, test } from './fixtures.ts';
import { storedItems } from './storage.ts';

test('each character keeps its own rules and stress, and a later visit opens the last sheet', async ({
  sheet,
  anotherTab,
}) => {
  await sheet.open({ name: 'Mara', stress: 3 });
  await sheet.showCharacters();
  await sheet.tap(/^Pressure/, 'Take 1 stress');
  await sheet.shows({ stress: 1, boxes: 5 });
  await sheet.switchTo('Mara');

  const later = await anotherTab();
  await expect(later.name).toHaveValue('Mara');
  await later.shows({ stress: 3, boxes: 8 });
});

test('a deleted character can be restored until the bin is emptied', async ({ sheet, page }) => {
  await sheet.open({ name: 'Mara', stress: 3 }, { name: 'Ilse' });
  await sheet.showCharacters();
  await sheet.tap('Delete Mara', 'Delete Ilse');
  await page.reload();
  await sheet.tap('Empty the bin', 'Cancel', 'Restore Mara', 'Empty the bin', 'Delete for good');
  await expect(sheet.section('Bin')).toHaveCount(0);
  expect(JSON.stringify(await storedItems(page))).not.toContain('Ilse');
  await sheet.switchTo('Mara');
  await sheet.shows({ stress: 3 });
});
