import { test as base, expect } from '@playwright/test';
import { startBrink } from '../support/brinkProcess.ts';
import { Laptop } from './laptop.ts';
import { SheetPage } from './sheetPage.ts';
import { watchForFaults } from './watchdog.ts';

interface PerTest {
  laptop: Laptop;
  /** The first tab, which has not yet gone anywhere. */
  sheet: SheetPage;
  /** Opens the app in one more tab of the same browser. */
  anotherTab: (address?: string) => Promise<SheetPage>;
}

/** Every test builds on these. Another set of worker fixtures would make Playwright start its workers again. */
export const test = base.extend<PerTest, { kept: { laptop?: Laptop } }>({
  kept: [
    async ({ browserName: _ }, provide) => {
      const kept: { laptop?: Laptop } = {};
      await provide(kept);
      await kept.laptop?.running.stop();
    },
    { scope: 'worker' },
  ],

  async laptop({ kept }, provide) {
    const laptop = (kept.laptop ??= new Laptop(await startBrink()));
    await provide(laptop);
    if (!laptop.isDisturbed) return;
    kept.laptop = undefined;
    await laptop.running.stop();
  },

  baseURL: ({ laptop }, provide) => provide(laptop.running.url),

  async context({ context, baseURL }, provide) {
    const faults = await watchForFaults(context, String(baseURL));
    await provide(context);
    expect(faults, 'page errors, policy violations and requests to other origins').toEqual([]);
  },

  sheet: ({ page }, provide) => provide(new SheetPage(page)),

  anotherTab: ({ context }, provide) =>
    provide(async (address = './') => {
      const page = await context.newPage();
      await page.goto(address);
      return new SheetPage(page);
    }),
});

export { expect };
