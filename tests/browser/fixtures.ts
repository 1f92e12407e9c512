import { test as base, expect } from '@playwright/test';
import { type Running, startBrink } from '../support/brinkProcess.ts';
import { SheetPage } from './sheetPage.ts';
import { watchForFaults } from './watchdog.ts';

interface PerTest {
  /** The first tab, which has not yet gone anywhere. */
  sheet: SheetPage;
  /** Opens the app in one more tab of the same browser. */
  anotherTab: (address?: string) => Promise<SheetPage>;
}

export const test = base.extend<PerTest, { brink: Running }>({
  brink: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const brink = await startBrink();
      await provide(brink);
      await brink.stop();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ brink }, provide) => provide(brink.url),

  async context({ context, brink }, provide) {
    const faults = await watchForFaults(context, brink.url);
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
