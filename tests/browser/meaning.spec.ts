import type { Locator } from '@playwright/test';
import { starter } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';
import { Hand } from './hand.ts';

const tapOutside = async (dialog: Locator) => (await Hand.on(dialog.page())).taps([{ x: 4, y: 4 }]);

test('two windows can each change one card, and one note', async ({ sheet, anotherTab }) => {
  await sheet.open({ cards: [starter('Sorcerer')], notes: [{ id: 'log', name: 'Log', text: 'Ten gold.' }] });
  const other = await anotherTab();
  for (const tab of [sheet, other]) await tab.tap('Edit Sorcerer');
  await sheet.field('Card name').fill('Witch');
  await other.tap('Stress cost: more');
  await sheet.field('Card text').fill('Hex someone.');
  for (const tab of [other, sheet]) await tab.tap('Done', /^Log/);
  await sheet.field('Text').fill('Ten gold.\nRope.');
  await other.field('Text').fill('Oil.\nTen gold.\nRope.');
  await sheet.field('Text').fill('Ten gold.\nRope and a lamp.');
  for (const tab of [other, sheet]) await tab.tap('Done');
  for (const tab of [sheet, other]) {
    await expect(tab.button('Use Witch: 3 Stress')).toBeVisible();
    await expect(tab.section('Feature cards')).toContainText('Hex someone.');
    await expect(tab.section('Notes')).toContainText(/Oil\.\s*Ten gold\.[^]*Rope and a lamp\./);
  }
});

test('Escape doesn’t close a dialog over a refused field', async ({ sheet, page }) => {
  await sheet.open({});
  await sheet.tap('Add a note');
  await sheet.field('Text').fill('x'.repeat(10_500));
  await sheet.field('Title').fill('Saga');
  await page.keyboard.press('Escape');
  await sheet.tap('Keep editing');
  await expect(sheet.field('Text')).toHaveValue('x'.repeat(10_500));
  await sheet.field('Text').fill('Short.');
  await sheet.tap('Done');
  await expect(sheet.button(/^Saga\s*Short\./)).toBeVisible();
});

test('a tap outside House rules keeps the work, and outside an untouched dialog closes it', async ({ sheet }) => {
  await sheet.open({});
  await sheet.tap('House rules', 'Stress boxes: more');
  await tapOutside(sheet.dialog);
  await expect(sheet.alert).toContainText('isn’t in use yet');
  await sheet.tap('Review changes', 'Use these rules', 'Rules help');
  await tapOutside(sheet.dialog);
  await expect(sheet.dialog).toBeHidden();
  await sheet.shows({ boxes: 9 });
});

test('Enter sends a counter’s amount, the Break’s note and the group’s stress, and Undo says what it will take', async ({
  sheet,
  page,
}) => {
  const counters = [{ id: 'coins', name: 'Coins', value: 0, max: null }];
  await sheet.open({ name: 'Ada', stressBreak: true, counters }, { name: 'Bram' });
  await sheet.tap(/^Coins: 0/);
  await sheet.field('Amount').fill('350');
  await page.keyboard.press('Enter');
  await expect(sheet.button(/^Coins: 350/)).toBeVisible();

  await sheet.tap('Resolve the Break');
  await sheet.field(/^What happened/).fill('Fled');
  await page.keyboard.press('Enter');
  await expect(sheet.button('Undo: Resolved the Stress Break (Fled).')).toBeVisible();

  await sheet.link('Party').tap();
  await page.getByRole('checkbox', { name: 'Select all' }).tap();
  await sheet.tap('Stress…');
  await sheet.field('Amount').fill('2');
  await page.keyboard.press('Enter');
  await expect(sheet.button('Undo: Took 2 stress. (Ada, Bram)')).toBeVisible();
  await sheet.shows({ stress: 4 });
});
