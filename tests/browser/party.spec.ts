import type { Character } from '../../src/rules/character.ts';
import { TASK_WAITING } from '../support/actions.ts';
import { SIX } from '../support/party.ts';
import { CHAPEL } from '../support/scenes.ts';
import { expect, test } from './fixtures.ts';
import { sidewaysScroll, smallTargets } from './layoutFaults.ts';
import { outOfReach } from './measure.ts';
import type { SheetPage } from './sheetPage.ts';
import { plant, savesWith } from './storage.ts';

test.use({ viewport: { width: 1366, height: 768 } });

const cardOf = ({ page }: SheetPage, name: string) => page.getByRole('group', { name, exact: true });
const report = ({ page }: SheetPage) => page.getByRole('status', { name: 'Group action' });

async function openParty(sheet: SheetPage, characters: Partial<Character>[], ...ticked: string[]): Promise<void> {
  await sheet.open(...characters);
  await sheet.link('Party').tap();
  await expect(report(sheet)).toBeVisible();
  for (const name of ticked) await sheet.page.getByRole('checkbox', { name: `Select ${name}` }).tap();
}

test('six fit a small laptop, and with eight foes and four clocks a larger one; a phone stacks them', async ({
  sheet,
  page,
}) => {
  await plant(page, savesWith(CHAPEL, ...SIX));
  await page.goto('./#/party');
  await expect(cardOf(sheet, 'The thing in the font')).toBeVisible();
  expect(await outOfReach(cardOf(sheet, 'Finn').getByRole('checkbox'))).toEqual([]);
  await page.setViewportSize({ width: 1440, height: 900 });
  await sheet.tap('Start a fight', 'Start the fight', 'Call a check', 'Agility', 'Call');
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(900);
  expect(await outOfReach(page.getByRole('main').locator('button'))).toEqual([]);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => page.locator('html').evaluate(smallTargets)).toEqual([]);
  expect(await page.locator('html').evaluate(sidewaysScroll)).toEqual([]);
});

test('a request on a card out of view asks for the GM, until the card is in view', async ({ sheet }) => {
  await openParty(sheet, [...SIX, { name: 'Gus' }, { name: 'Hal' }, { name: 'Ivy', ...TASK_WAITING }]);
  await expect(sheet.dock).toContainText('Ivy offers a last task.');
  await cardOf(sheet, 'Ivy').evaluate((card) => card.scrollIntoView());
  await expect(sheet.button('Last task…')).toBeInViewport();
  await expect(sheet.dock).not.toContainText('Ivy offers');
});

test('with no server, a second window shows the table as it changes, and no secret', async ({
  sheet,
  page,
  context,
}) => {
  await plant(page, savesWith(CHAPEL, ...SIX));
  await page.goto('./#/party');
  await sheet.tap('Show the table');
  const [tv] = await Promise.all([context.waitForEvent('page'), sheet.link('Open it in a second window').tap()]);
  await sheet.toggle('Show Bell ringer').tap();
  await sheet.tap('Start a fight', 'Start the fight', 'Dice', 'Add a d100', 'Throw', 'Close');
  await expect(tv.getByRole('heading')).toHaveText('Mara Voss’s turn');
  await expect(tv.getByRole('list', { name: 'Foes' })).toContainText('Bell ringer Steady');
  expect(await tv.locator('#root').innerHTML()).not.toMatch(/Stone saint|Alarm|Chapel|third round|d100|<button/);
  await tv.setViewportSize({ width: 1920, height: 1080 });
  await expect
    .poll(async () => (await tv.getByRole('group', { name: 'Finn' }).boundingBox())?.width)
    .toBeGreaterThan(600);
});
