import { PRESETS, STARS } from '../../src/rules/ruleSet.ts';
import { COMBINED_WITH_RESIST, starter, tag } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';
import { outOfReach, placesOf, sidewaysScroll } from './measure.ts';
import type { SheetPage } from './sheetPage.ts';

const SEASONED = {
  name: 'Mara Voss',
  concept: 'Tired captain',
  rules: COMBINED_WITH_RESIST,
  tags: [tag()],
  cards: ['Monk', 'Sorcerer', 'Team Action'].map(starter),
  conditions: [{ id: 'prone', name: 'Prone' }],
  counters: [{ id: 'drive', name: 'Drive', value: 1, max: 3 }],
  notes: [{ id: 'debts', name: 'Debts', text: 'Ten gold.' }],
};

const essentials = (sheet: SheetPage) =>
  sheet.page
    .getByRole('checkbox', { name: /^(Stress|HP) / })
    .or(sheet.status)
    .or(sheet.button('Undo'));

for (const { name, rules } of PRESETS) {
  test(`${name}: the tracks, status, quick amounts and Undo are in reach without scrolling`, async ({ sheet }) => {
    await sheet.open({ rules });
    await sheet.shows({ boxes: rules.boxes });
    expect(await outOfReach(essentials(sheet).or(sheet.button(/^Take \d/)))).toEqual([]);
  });
}

test('the tracks stay in reach with End turn on the sheet and offers in the bar', async ({ sheet }) => {
  await sheet.open(SEASONED);
  await sheet.pip(3).tap();
  await expect(sheet.button(/^Resist 2/)).toBeVisible();
  expect(await outOfReach(essentials(sheet))).toEqual([]);
});

test('the status and Undo stay in view at the foot of the sheet', async ({ sheet }) => {
  await sheet.open(SEASONED);
  await sheet.button('House rules').scrollIntoViewIfNeeded();
  expect(await outOfReach(sheet.status.or(sheet.button('Undo')))).toEqual([]);
});

test('nothing moves under a finger when the status changes', async ({ sheet, page }) => {
  await sheet.open({ name: 'Mara' });
  const controls = page.getByRole('checkbox').or(sheet.button(/^(Take \d|Rest|Quick Rest|Undo|Redo)/));
  const before = await placesOf(controls);
  for (const status of ['−1✦', '−3✦', 'Out Stress Break', 'Out Stress Break', 'Out Down · Stress Break']) {
    await sheet.tap('Take 3 stress');
    await sheet.shows({ status });
    expect(await placesOf(controls)).toEqual(before);
  }
});

test('fast taps all count, and never zoom', async ({ sheet, page }) => {
  await sheet.open({ rules: STARS });
  await sheet.drum('Take 1 stress', 6);
  await sheet.shows({ stress: 6 });
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
});

test('bubbles are 56 px on a tablet and 44 px on a phone, even twenty of them', async ({ sheet, page, viewport }) => {
  await sheet.open({ name: 'M'.repeat(200), boxes: 20, maxHp: 50, hp: 50 });
  const widths = await page
    .getByRole('checkbox', { name: /^Stress/ })
    .evaluateAll((bubbles) => bubbles.map((bubble) => bubble.getBoundingClientRect().width));
  expect(widths).toHaveLength(20);
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(viewport?.width === 820 ? 56 : 44);
  expect(await sidewaysScroll(page.locator('html'))).toBe(0);
});

test('with real dice, the result can be given without scrolling', async ({ sheet }) => {
  await sheet.open(SEASONED);
  await sheet.flipSetting('I roll real dice');
  await sheet.tap(/^Roll Combat/);
  await expect(sheet.rollResult).toBeVisible();
  expect(await outOfReach(sheet.field('The die shows').or(sheet.button('Failed')))).toEqual([]);
});

test('a refusal appears on the screen, beside the control that was tapped', async ({ sheet }) => {
  await sheet.open({});
  await sheet.tap('Heal 1 HP');
  await expect(sheet.alert).toBeInViewport({ ratio: 1 });
  const [note, button] = [await sheet.alert.boundingBox(), await sheet.button('Heal 1 HP').boundingBox()];
  expect(Math.abs(Number(button?.y) - Number(note?.y) - Number(note?.height))).toBeLessThan(20);
});

test('the theme follows the device until it is switched', async ({ sheet, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await sheet.open({});
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await sheet.tap('Settings', 'Light');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test('the first screen shows the ways to a live table, or a way down to them', async ({ sheet, page }) => {
  await page.goto('./');
  await expect(sheet.button('Join a table')).toBeVisible();
  if (await sheet.button('Play together').isVisible()) await sheet.tap('Play together');
  await expect(sheet.button('Join a table')).toBeInViewport({ ratio: 1 });
});

test('Enter in the name puts the on-screen keyboard away', async ({ sheet }) => {
  await sheet.open({});
  await sheet.name.fill('Mara');
  await sheet.name.press('Enter');
  await expect(sheet.name).not.toBeFocused();
  await expect(sheet.dock).toContainText('Set the name to “Mara”');
});
