import type { BrowserContext } from '@playwright/test';
import type { Character } from '../../src/rules/character.ts';
import { test as base, expect } from './fixtures.ts';
import { TablePage } from './tablePage.ts';
import { watchForFaults } from './watchdog.ts';

const LAPTOP = { width: 1366, height: 768 };

interface Party {
  gm: TablePage;
  mara: TablePage;
  ilse: TablePage;
  link: string;
}

interface Fixtures {
  /** One more browser with empty storage, which knows the app by this address. */
  device: (address?: string, viewport?: typeof LAPTOP) => Promise<TablePage>;
  gm: TablePage;
  /** A table on the GM's screen, with Mara and Ilse each on their player's. It plays by Mara's rules. */
  seat: (mara?: Partial<Character>, ilse?: Partial<Character>) => Promise<Party>;
  /** The same, with Mara alone. */
  seatMara: (mara?: Partial<Character>) => Promise<Omit<Party, 'ilse'>>;
}

export const test = base.extend<Fixtures>({
  async device({ browser, laptop, viewport: usual }, provide) {
    const opened: { context: BrowserContext; faults: string[] }[] = [];
    await provide(async (baseURL = laptop.running.url, viewport = usual ?? LAPTOP) => {
      const context = await browser.newContext({ baseURL, viewport });
      opened.push({ context, faults: await watchForFaults(context, baseURL) });
      return new TablePage(await context.newPage());
    });
    await Promise.all(opened.map(({ context }) => context.close()));
    // The browser logs each socket that fails, and these tests cut them on purpose.
    const faults = opened.flatMap((one) => one.faults).filter((fault) => !fault.startsWith('WebSocket connection to'));
    expect(faults, 'page errors, policy violations and requests to other origins').toEqual([]);
  },

  gm: async ({ device }, provide) => provide(await device(undefined, LAPTOP)),

  seatMara: ({ gm, device }, provide) =>
    provide(async (fields = {}) => {
      // A new table takes the rules of the first character in the GM's browser.
      if (fields.rules) await gm.holds({ name: 'Innkeeper', rules: fields.rules });
      const [link, mara] = await Promise.all([gm.startTable(), device()]);
      await mara.joinWith(link, { name: 'Mara', ...fields });
      await expect(gm.card('Mara')).toContainText('live');
      return { gm, mara, link };
    }),

  seat: ({ seatMara, device }, provide) =>
    provide(async (first = {}, second = {}) => {
      const [party, ilse] = await Promise.all([seatMara(first), device()]);
      await ilse.joinWith(party.link, { name: 'Ilse', seat: 2, ...(first.rules && { rules: first.rules }), ...second });
      await expect(party.gm.card('Ilse')).toContainText('live');
      return { ...party, ilse };
    }),
});

export { expect };
