import { card, tag } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';

const ids = (count: number) => Array.from({ length: count }, (_, index) => ({ id: `item${index}` }));

test('an amount must be a whole number from 1 to 99', async ({ sheet }) => {
  await sheet.open({});
  await sheet.tap('More stress options');
  for (const amount of ['0', '100', '1.5', '-2', 'lots', '']) {
    await sheet.field('Amount').fill(amount);
    await sheet.tap(/^Take.* stress$/);
    await expect(sheet.alert).toHaveText('An amount must be a whole number from 1 to 99.');
  }
  await sheet.shows({ stress: 0 });
});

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

test('a 201st tag is refused', async ({ sheet }) => {
  await sheet.open({ tags: ids(200).map(tag) });
  await sheet.tap('Add a tag');
  await sheet.typeInFocused('Tag name', 'X');
  await expect(sheet.alert).toHaveText('There is room for up to 200 tags.');
});

test('a 201st card is refused', async ({ sheet }) => {
  await sheet.open({ cards: ids(200).map(card) });
  await sheet.tap('Add a card', 'Add Berserker');
  await expect(sheet.alert).toHaveText('There is room for up to 200 cards.');
});

test('a note that is too long stays on screen to be shortened', async ({ sheet }) => {
  await sheet.open({});
  await sheet.tap('Add a note');
  await sheet.field('Text').fill('word '.repeat(2001));
  await sheet.tap('Done');
  await expect(sheet.alert.last()).toHaveText('A note can have up to 10,000 characters; this has 10,005.');
  await expect(sheet.field('Text')).toHaveValue('word '.repeat(2001));
});

test('a 21st note is refused', async ({ sheet }) => {
  await sheet.open({ notes: ids(20).map(({ id }) => ({ id, name: id, text: '' })) });
  await sheet.tap('Add a note');
  await sheet.field('Title').fill('One more');
  await expect(sheet.alert).toHaveText('There is room for up to 20 notes.');
});

test('a whole sheet stops at 250,000 characters', async ({ sheet }) => {
  await sheet.open({
    notes: ids(19).map(({ id }) => ({ id, name: '', text: 'word '.repeat(2000) })),
    cards: ids(29).map(({ id }) => card({ id, text: 'word '.repeat(400) })),
  });
  await sheet.tap('Add a note');
  await sheet.field('Text').fill('word '.repeat(500));
  await expect(sheet.alert).toContainText('A sheet can hold up to 250,000 characters');
});
