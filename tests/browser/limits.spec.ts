import { expect, test } from './fixtures.ts';

test('too many boxes or HP are refused, and the digits typed on the way there don’t count', async ({ sheet }) => {
  const retype = async (field: string, digits: string) => {
    await sheet.field(field).tap();
    await sheet.typeInFocused(field, digits);
  };
  await sheet.open({ stress: 4 });
  await sheet.tap('Settings');
  await retype('Stress boxes', '21');
  await retype('Maximum HP', '61');
  await expect(sheet.alert).toContainText(['from 1 to 20.', 'from 1 to 50.']);
  await sheet.tap('Close', 'Close without it');
  await sheet.shows({ stress: 4, boxes: 8, hp: 5 });

  await sheet.tap('Settings');
  await retype('Stress boxes', '20');
  await retype('Maximum HP', '50');
  await sheet.tap('Done');
  await sheet.shows({ stress: 4, boxes: 20, hp: 50 });
});

test('a name stops at 200 characters, keeping the last that fitted', async ({ sheet, page }) => {
  await sheet.open({});
  await sheet.name.fill('a'.repeat(200));
  await page.keyboard.type('b');
  await expect(sheet.alert).toHaveText('A name can have up to 200 characters; this has 201.');
  await page.reload();
  await expect(sheet.name).toHaveValue('a'.repeat(200));
});
