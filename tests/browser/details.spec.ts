import { STARS } from '../../src/rules/ruleSet.ts';
import { tag } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';

test('stats can be set, renamed, removed and added', async ({ sheet }) => {
  await sheet.open({ rules: STARS });
  await sheet.tap('Edit Stats', 'Combat: less', 'Remove Wisdom');
  await sheet.field('Stat name').last().fill('Magic');
  await sheet.tap('Add another');
  await sheet.typeInFocused('Stat name', 'Luck');
  await sheet.tap('Luck: more', 'Done');
  for (const name of ['Roll Combat 4 stars', 'Roll Magic 1 star', 'Roll Luck 2 stars']) {
    await expect(sheet.button(name)).toBeVisible();
  }
  await expect(sheet.button(/^Roll (Wisdom|Special)/)).toHaveCount(0);
});

test('a tag can be edited, and a new one left blank leaves no trace', async ({ sheet }) => {
  await sheet.open({ tags: [tag()] });
  await sheet.tap('Edit tags', '4 stars');
  await sheet.field('Tag name').fill('Deserter');
  await sheet.tap('Add another', 'Done');
  await expect(sheet.button(/ready, exhaust$/)).toHaveAccessibleName(/^Deserter, 4 stars/);
});

test('a condition is named once, and removed by a tap', async ({ sheet }) => {
  await sheet.open({});
  await sheet.tap('Add a condition');
  await sheet.field('Another condition').fill('Cursed');
  await sheet.tap('Add the condition', 'Add a condition');
  await sheet.field('Another condition').fill('cursed');
  await sheet.tap('Add the condition');
  await expect(sheet.alert).toHaveText('Already Cursed.');
  await sheet.tap('Close', 'Remove Cursed');
  await expect(sheet.section('Conditions')).not.toContainText('Cursed');
});

test('a counter runs from 0 to its maximum', async ({ sheet }) => {
  await sheet.open({});
  await sheet.tap('Add a counter');
  await sheet.typeInFocused('Counter name', 'Drive');
  await sheet.field('Maximum of Drive').fill('3');
  await sheet.tap('Done', 'Drive: minus 1');
  await expect(sheet.alert).toHaveText('Drive stops at 0.');
  await sheet.tap('Drive: plus 1', 'Drive: 1 / 3');
  await sheet.field('Amount').fill('9');
  await sheet.tap('Add 9');
  await expect(sheet.button('Drive: 3 / 3')).toBeVisible();
});

test('no more experience can be spent than was earned', async ({ sheet }) => {
  await sheet.open({ earned: 1 });
  await sheet.tap('Earn or spend experience', 'Amount: more', 'Spend 2');
  await expect(sheet.alert).toContainText('only 1 has been earned');
  await sheet.tap('Amount: less', 'Spend 1');
  await expect(sheet.section('Experience')).toContainText('0 to spend · 1 earned · 1 spent');
});

test('a note keeps its title and text as written, and removing it can be undone', async ({ sheet }) => {
  const text = 'Owes <b>ten</b> gold\nto 李';
  await sheet.open({});
  await sheet.tap('Add a note');
  await sheet.typeInFocused('Title', 'Debts');
  await sheet.field('Text').fill(text);
  await sheet.tap('Done', /^Debts/, 'Remove note');
  await expect(sheet.button(/^Debts/)).toHaveCount(0);
  await sheet.tap('Undo', /^Debts/);
  await expect(sheet.field('Text')).toHaveValue(text);
});

test('the concept and the player show under the name', async ({ sheet, page }) => {
  await sheet.open({});
  await sheet.tap('Settings');
  await sheet.field('Concept').fill('Tired captain');
  await sheet.field('Player').fill('Sam');
  await sheet.tap('Done');
  await expect(page.getByText('Tired captain · played by Sam')).toBeVisible();
});
