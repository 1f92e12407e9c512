import { COMBINED_WITH_RESIST } from '../support/characters.ts';
import { MARA, SIX } from '../support/party.ts';
import { expect, test } from './fixtures.ts';
import { SheetPage } from './sheetPage.ts';

/** Runs in the page. Treats all text as Chrome's translator does, now and as it changes, but keeps the words. */
function translate(merges: boolean): void {
  const swapAll = () => {
    if (merges) document.body.normalize();
    for (const parent of document.querySelectorAll('#root *:not(font, textarea, style)')) {
      for (const text of [...parent.childNodes].filter((child) => child instanceof Text)) {
        const font = document.createElement('font');
        font.append(text.data);
        text.replaceWith(font);
      }
    }
  };
  new MutationObserver(() => setTimeout(swapAll)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  swapAll();
}

/** Plays a while, and gives all the page's words after each tap. */
async function play(sheet: SheetPage): Promise<(string | null)[]> {
  const { page } = sheet;
  const words: (string | null)[] = [];
  const tapAll = async (...names: (string | RegExp)[]) => {
    for (const name of names) {
      await sheet.tap(name);
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      words.push(await page.locator('#root').textContent());
    }
  };
  await sheet.loadDice(3, 4, 2, 1);
  await tapAll('Drive: plus 1', /^Old Soldier/, /^Roll Combat/, 'Difficulty: more', 'Roll', 'Close');
  await tapAll('Take 1 damage', 'Take 3 stress', 'Take 3 stress', 'Take 3 stress', 'Take 3 damage', 'Take 3 damage');
  await sheet.shows({ hp: 0, status: /Down/ });
  await tapAll('Undo', 'More stress options', 'Amount: more', 'Close', 'Rest');
  await sheet.link('Party').tap();
  await page.getByRole('checkbox', { name: 'Select all' }).tap();
  await tapAll('Take 3 stress', 'Take 3 stress', 'Undo', 'Rest');
  return words;
}

test('whether a translator swaps text nodes or merges them too, the page says all that it would have said', async ({
  sheet,
  browser,
}) => {
  const [merged, plain] = [new SheetPage(await browser.newPage()), new SheetPage(await browser.newPage())];
  for (const tab of [sheet, merged, plain]) {
    await tab.page.clock.setFixedTime(new Date(2027, 0, 4, 12));
    await tab.open({ ...MARA, rules: COMBINED_WITH_RESIST }, ...SIX.slice(1, 3));
  }
  for (const tab of [sheet, merged]) {
    await tab.page.evaluate(translate, tab === merged);
    await expect(tab.status.locator('font').first()).toBeAttached();
  }
  const [expected, ...translated] = await Promise.all([plain, sheet, merged].map(play));
  expect(translated).toEqual([expected, expected]);
  await Promise.all([merged.page.close(), plain.page.close()]);
});
