import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { type inspector, INSPECTOR_SCRIPT } from './inspector.ts';
import { PHONE, TABLET } from './screens.ts';
import { TablePage } from './tablePage.ts';
import { TABLE_TOURS } from './tableTours.ts';
import { TOURS } from './tours.ts';

declare const inspect: ReturnType<typeof inspector>;

/** The last is where the tour goes on. */
const SCREENS = [
  { name: '320 px', width: 320, height: 640, text: 16 },
  { name: 'a phone at 200% text', ...PHONE, text: 32 },
  { name: 'a tablet at 200% text', ...TABLET, text: 32 },
  { name: 'a tablet', ...TABLET, text: 16 },
];

async function faultsOn(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'inspect' in window))) await page.evaluate(INSPECTOR_SCRIPT);
  const [faults, scrolls] = await page.evaluate(
    async () => [[...(await inspect.wcag()), ...inspect.movingParts()], inspect.scrolls()] as [string[], boolean],
  );

  await page.emulateMedia({ colorScheme: 'dark' });
  // Axe skips the colours of whatever is scrolled out of view.
  if (scrolls) await page.setViewportSize({ ...TABLET, height: 2200 });
  faults.push(...(await page.evaluate(() => inspect.colours())).map((fault) => `In the dark, ${fault}`));
  await page.emulateMedia({ colorScheme: 'light' });

  const browser = await page.context().newCDPSession(page);
  for (const { name, width, height, text } of SCREENS) {
    await Promise.all([
      page.setViewportSize({ width, height }),
      // The browser's own setting, which moves the breakpoints as a style on the page would not.
      browser.send('Page.setFontSizes', { fontSizes: { standard: text } }),
    ]);
    faults.push(...(await page.evaluate(() => inspect.layout())).map((fault) => `On ${name}: ${fault}`));
  }
  return faults;
}

for (const [name, tour] of Object.entries({ ...TOURS, ...TABLE_TOURS })) {
  test(`${name}: WCAG 2.2 AA holds in light and dark, nothing moves, and all fits at 320 px and 200% text`, async ({
    sheet,
    browser,
  }) => {
    test.slow();
    const others: Page[] = [];
    await tour({
      sheet,
      async anotherDevice() {
        const page = await browser.newPage();
        others.push(page);
        return new TablePage(page);
      },
      async see(state, proof) {
        await expect(proof, state).toBeVisible();
        expect.soft(await faultsOn(proof.page()), state).toEqual([]);
      },
    });
    await Promise.all(others.map((page) => page.close()));
  });
}
