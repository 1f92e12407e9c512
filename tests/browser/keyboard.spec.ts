import type { Locator, Page } from '@playwright/test';
import { COMBINED_WITH_RESIST } from '../support/characters.ts';
import { MARA, SIX } from '../support/party.ts';
import { expect, test } from './fixtures.ts';
import { press, unseenStops } from './keys.ts';
import { fillStorage } from './storage.ts';

test.use({ hasTouch: false, isMobile: false, viewport: { width: 700, height: 640 } });

const announcement = (within: Locator) => within.locator('[aria-live=polite]');
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

test('a character is made, named, marked and rolled by keyboard, and each change is announced', async ({
  sheet,
  page,
}) => {
  await page.goto('./');
  await press(sheet.button(/^Stars/));
  await press(sheet.name, 'M');
  await expect(sheet.name).toHaveValue('M');
  await press(sheet.bubble(4), 'Space');
  await expect(announcement(sheet.dock)).toContainText('Stress 4 of 8, penalty 2 stars');
  await press(sheet.button(/^Roll Combat/));
  await press(sheet.button('Difficulty: more'));
  await expect(announcement(sheet.section('Roller')).first()).toHaveText('13');
  await press(sheet.button('Roll'));
  await expect(sheet.rollResult).toContainText('Natural');
  await page.keyboard.press('Escape');
  await press(sheet.button('History'));
  await press(sheet.button(/^Undo: Took 4/));
  await expect(announcement(sheet.dialog)).toHaveText('Stress 0 of 8');
});

test('the slider moves by the arrow keys', async ({ sheet, page }) => {
  await sheet.open({ stress: 3 });
  await press(sheet.button('Settings'));
  await press(sheet.button('Slider'), 'Space');
  await page.keyboard.press('Escape');
  await press(page.getByRole('slider'), 'ArrowRight');
  await expect(announcement(sheet.dock)).toContainText('Stress 4 of 8');
});

for (const key of ['Tab', 'Shift+Tab'] as const) {
  test(`${key} reaches every control on the sheet, ringed and clear of the bars and banners`, async ({
    sheet,
    page,
  }) => {
    await sheet.open({ ...MARA, rules: COMBINED_WITH_RESIST });
    await fillStorage(page);
    await press(sheet.pip(2), 'Space');
    await expect(sheet.alert).toContainText('Not saved');
    expect(await unseenStops(page.locator('#root'), key)).toEqual([]);
  });
}

test('every control of the party is reached, ringed and clear of the bar', async ({ sheet, page }) => {
  await sheet.open(...SIX);
  await press(sheet.link('Party'));
  await expect(heading(page)).toHaveText('Party');
  expect(await unseenStops(page.locator('#root'), 'Tab')).toEqual([]);
});

test('focus in the house rules stays clear of the pinned preview', async ({ sheet, page }) => {
  await sheet.open({});
  await press(sheet.button('House rules'));
  await expect(sheet.dialog).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  expect(await unseenStops(sheet.dialog, 'Shift+Tab')).toEqual([]);
});

test('tabbing along the bar leaves the sheet where it was', async ({ sheet, page }) => {
  await sheet.open(MARA);
  await sheet.button('Undo').focus();
  await press(sheet.button('History'), 'Shift');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('focus returns to the control that opened a dialog, even through a second dialog', async ({ sheet, page }) => {
  await sheet.open({});
  await sheet.button('More stress options').press('Enter');
  await expect(sheet.button('Close')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(sheet.button('More stress options')).toBeFocused();
  await sheet.button('Edit').press('Enter');
  await sheet.button('Add a card').press('Enter');
  await sheet.button('Write your own').press('Enter');
  await sheet.button('Done').press('Enter');
  await expect(sheet.button('Add a card')).toBeFocused();
});

test('when the focused control disappears, focus moves to its neighbour', async ({ sheet }) => {
  const conditions = ['Prone', 'Hidden'].map((name) => ({ id: name, name }));
  await sheet.open({ ...MARA, rules: COMBINED_WITH_RESIST, conditions });
  await sheet.pip(2).press('Space');
  await sheet.button(/^Resist 1/).press('Enter');
  await expect(sheet.button('Undo')).toBeFocused();
  await sheet.button('Remove Prone').press('Enter');
  await expect(sheet.button('Remove Hidden')).toBeFocused();
  await sheet.button('Remove Hidden').press('Enter');
  await expect(sheet.button('Add a condition')).toBeFocused();
  await sheet.button('Edit').press('Enter');
  await sheet.button('Edit tags').press('Enter');
  await sheet.button('Remove Old Soldier').press('Enter');
  await expect(sheet.dialog.getByRole('group', { name: 'Stars of Sea Legs' }).locator(':focus')).toBeVisible();
});

test('when a dialog takes away the offer that opened it, focus stays in the bar', async ({ sheet }) => {
  await sheet.open({ stress: 8, stressBreak: true });
  await sheet.button('Resolve the Break').press('Enter');
  await sheet.button('Resolve').press('Enter');
  await expect(sheet.button('Undo')).toBeFocused();
});

test('a new screen takes the focus to its heading, and a first visit leaves it alone', async ({ sheet, page }) => {
  await sheet.open({ name: 'Mara' }, { name: 'Ilse' });
  await expect(page.locator(':focus')).toHaveCount(0);
  await sheet.link('Party').press('Enter');
  await expect(heading(page).filter({ hasText: 'Party' })).toBeFocused();
  await sheet.link(/^Ilse/).press('Enter');
  await expect(heading(page).filter({ hasText: 'Ilse' })).toBeFocused();
  await sheet.link('Characters').press('Enter');
  await sheet.button('Delete Mara').press('Enter');
  await expect(sheet.link(/^Ilse/)).toBeFocused();
  await expect(announcement(page.getByRole('main'))).toHaveText('1 character, and 1 in the bin');
});
