import { spawnSync } from 'node:child_process';
import { test as base, type BrowserContext, expect } from '@playwright/test';
import type { Character } from '../../src/rules/character.ts';
import { COMMAND, type Running, startBrink } from '../support/brinkProcess.ts';
import { TablePage } from './tablePage.ts';
import { watchForFaults } from './watchdog.ts';

const LAPTOP = { width: 1366, height: 768 };

/** The GM's laptop. Its address outlives any one run of `brink`. */
class Laptop {
  running: Running;
  /** Its server has been stopped, so the next test needs another. */
  isDisturbed = false;

  constructor(running: Running) {
    this.running = running;
  }

  async start({ data = this.running.data, args = [] as string[] } = {}): Promise<void> {
    this.isDisturbed = true;
    this.running = await startBrink({ port: this.running.port, data, args });
  }

  kill(): Promise<void> {
    this.isDisturbed = true;
    return this.running.stop('SIGKILL');
  }

  /** What `brink` prints for a command such as `tables`. */
  command(...words: string[]): string {
    const { data, port } = this.running;
    const args = [COMMAND, ...words, '--data', data, '--port', String(port)];
    return spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout;
  }
}

interface Party {
  gm: TablePage;
  mara: TablePage;
  ilse: TablePage;
  link: string;
}

interface Fixtures {
  laptop: Laptop;
  /** One more browser with empty storage, which knows the app by this address. */
  device: (address?: string, viewport?: typeof LAPTOP) => Promise<TablePage>;
  gm: TablePage;
  /** A table on the GM's screen, with Mara and Ilse each on their player's. It plays by Mara's rules. */
  seat: (mara?: Partial<Character>, ilse?: Partial<Character>) => Promise<Party>;
  /** The same, with Mara alone. */
  seatMara: (mara?: Partial<Character>) => Promise<Omit<Party, 'ilse'>>;
}

export const test = base.extend<Fixtures, { kept: { laptop?: Laptop } }>({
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
