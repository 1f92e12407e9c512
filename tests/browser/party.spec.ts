import type { Locator } from '@playwright/test';
import type { Character } from '../../src/rules/character.ts';
import { SIX } from '../support/party.ts';
import { expect, test } from './fixtures.ts';
import { outOfReach, sidewaysScroll, targetsUnder } from './measure.ts';
import type { SheetPage } from './sheetPage.ts';

test.use({ viewport: { width: 1366, height: 768 } });

const cardOf = ({ page }: SheetPage, name: string) => page.getByRole('group', { name, exact: true });
const report = ({ page }: SheetPage) => page.getByRole('status', { name: 'Group action' });
const box = (card: Locator, name: string) => card.getByRole('checkbox', { name, exact: true });

async function openParty(sheet: SheetPage, characters: Partial<Character>[], ...ticked: string[]): Promise<void> {
  await sheet.open(...characters);
  await sheet.link('Party').tap();
  await expect(report(sheet)).toBeVisible();
  for (const name of ticked) await sheet.page.getByRole('checkbox', { name: `Select ${name}` }).tap();
}

test('six fit a laptop without scrolling, grow to fill a TV, and stack on a phone', async ({ sheet, page }) => {
  await openParty(sheet, SIX, 'all');
  for (const [width, height] of [
    [1366, 768],
    [1920, 1080],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => (await cardOf(sheet, 'Finn').boundingBox())?.width).toBeGreaterThan(width / 3);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(height);
    expect(await outOfReach(page.getByRole('checkbox'))).toEqual([]);
    expect((await box(cardOf(sheet, 'Finn'), 'Stress 1').boundingBox())?.height).toBeGreaterThan(height / 16);
  }
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => targetsUnder(44, page.locator('body'))).toEqual([]);
  expect(await sidewaysScroll(page.locator('html'))).toBe(0);
});
