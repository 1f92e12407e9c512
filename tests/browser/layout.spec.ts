import type { Page } from '@playwright/test';
import { PRESETS, STARS } from '../../src/rules/ruleSet.ts';
import { COMBINED_WITH_RESIST, starter, tag } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';
import { sidewaysScroll } from './layoutFaults.ts';
import { outOfReach, placesOf } from './measure.ts';
import { PHONE, TABLET } from './screens.ts';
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

/** Makes the same checks on a phone and on a tablet. */
async function onEachScreen(page: Page, check: (screen: typeof PHONE) => Promise<void>): Promise<void> {
  for (const screen of [PHONE, TABLET]) {
    await page.setViewportSize(screen);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await test.step(`at ${screen.width} px`, () => check(screen));
  }
}

test.use({ viewport: PHONE });

for (const { name, rules } of PRESETS) {
  test(`${name}: the tracks, status, quick amounts and Undo are in reach without scrolling`, async ({
    sheet,
    page,
  }) => {
    await sheet.open({ rules });
    await sheet.shows({ boxes: rules.boxes });
    await onEachScreen(page, async () =>
      expect(await outOfReach(essentials(sheet).or(sheet.button(/^Take \d/)))).toEqual([]),
    );
  });
}

test('the tracks stay in reach with End turn on the sheet and offers in the bar', async ({ sheet, page }) => {
  await sheet.open(SEASONED);
  await sheet.pip(3).tap();
  await expect(sheet.button(/^Resist 2/)).toBeVisible();
  await onEachScreen(page, async () => expect(await outOfReach(essentials(sheet))).toEqual([]));
});

test('the status and Undo stay in view at the foot of the sheet', async ({ sheet, page }) => {
  await sheet.open(SEASONED);
  await onEachScreen(page, async () => {
    await sheet.button('House rules').scrollIntoViewIfNeeded();
    expect(await outOfReach(sheet.status.or(sheet.button('Undo')))).toEqual([]);
  });
});

test('nothing moves under a finger when the status changes', async ({ sheet, page }) => {
  await sheet.open({ name: 'Mara' });
  const controls = page.getByRole('checkbox').or(sheet.button(/^(Take \d|Rest|Quick Rest|Undo|Redo)/));
  const statuses = ['−1✦', '−3✦', 'Out Stress Break', 'Out Stress Break', 'Out Down · Stress Break'];
  await onEachScreen(page, async () => {
    const before = await placesOf(controls);
    for (const status of statuses) {
      await sheet.tap('Take 3 stress');
      await sheet.shows({ status });
      expect(await placesOf(controls)).toEqual(before);
    }
    await sheet.drum('Undo', statuses.length);
    await sheet.shows({ status: 'Steady' });
  });
});

test('fast taps all count, and never zoom', async ({ sheet, page }) => {
  await sheet.open({ rules: STARS });
  await onEachScreen(page, async () => {
    await sheet.drum('Take 1 stress', 6);
    await sheet.shows({ stress: 6 });
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
    await sheet.tap('Rest');
  });
});

test('bubbles are 56 px on a tablet and 44 px on a phone, even twenty of them', async ({ sheet, page }) => {
  await sheet.open({ name: 'M'.repeat(200), boxes: 20, maxHp: 50, hp: 50 });
  await onEachScreen(page, async (screen) => {
    const widths = await page
      .getByRole('checkbox', { name: /^Stress/ })
      .evaluateAll((bubbles) => bubbles.map((bubble) => bubble.getBoundingClientRect().width));
    expect(widths).toHaveLength(20);
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(screen === TABLET ? 56 : 44);
    expect(await page.locator('html').evaluate(sidewaysScroll)).toEqual([]);
  });
});

test('with real dice, the result can be given without scrolling', async ({ sheet, page }) => {
  await sheet.open(SEASONED);
  await sheet.flipSetting('I roll real dice');
  await onEachScreen(page, async () => {
    await sheet.tap(/^Roll Combat/);
    await expect(sheet.rollResult).toBeVisible();
    expect(await outOfReach(sheet.field('The die shows').or(sheet.button('Failed')))).toEqual([]);
    await sheet.tap('Close');
  });
});

test('a refusal appears on the screen, beside the control that was tapped', async ({ sheet, page }) => {
  await sheet.open({});
  await onEachScreen(page, async () => {
    await sheet.tap('Heal 1 HP');
    await expect(sheet.alert).toBeInViewport({ ratio: 1 });
    const [note, button] = [await sheet.alert.boundingBox(), await sheet.button('Heal 1 HP').boundingBox()];
    expect(Math.abs(Number(button?.y) - Number(note?.y) - Number(note?.height))).toBeLessThan(20);
  });
});

test('the first screen shows the ways to a live table, or a way down to them', async ({ sheet, page }) => {
  await page.goto('./');
  await expect(sheet.button('Join a table')).toBeVisible();
  await onEachScreen(page, async () => {
    await page.evaluate(() => scrollTo(0, 0));
    if (await sheet.button('Play together').isVisible()) await sheet.tap('Play together');
    await expect(sheet.button('Join a table')).toBeInViewport({ ratio: 1 });
  });
});

test('the theme follows the device until it is switched', async ({ sheet, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await sheet.open({});
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await sheet.tap('Settings', 'Light');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test('Enter in the name puts the on-screen keyboard away', async ({ sheet }) => {
  await sheet.open({});
  await sheet.name.fill('Mara');
  await sheet.name.press('Enter');
  await expect(sheet.name).not.toBeFocused();
  await expect(sheet.dock).toContainText('Set the name to “Mara”');
});
