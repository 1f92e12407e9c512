import { spawnSync } from 'node:child_process';
import { test as base, type BrowserContext, expect } from '@playwright/test';
import type { Character } from '../../src/rules/character.ts';
import { COMMAND, type Running, startBrink } from '../support/brinkProcess.ts';
import { TablePage } from './tablePage.ts';
import { watchForFaults } from './watchdog.ts';

export const LAPTOP = { width: 1366, height: 768 };

/** The GM's laptop. Its address outlives any one run of `brink`. */
class Laptop {
  running: Running;

  constructor(running: Running) {
    this.running = running;
  }

  async start({ data = this.running.data, args = [] as string[] } = {}): Promise<void> {
    this.running = await startBrink({ port: this.running.port, data, args });
  }

  kill(): Promise<void> {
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
}

export const test = base.extend<Fixtures>({
  async laptop({ browserName: _ }, provide) {
    const laptop = new Laptop(await startBrink());
    await provide(laptop);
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

  seat: ({ gm, device }, provide) =>
    provide(async (first = {}, second = {}) => {
      const rules = first.rules && { rules: first.rules };
      // A new table takes the rules of the first character in the GM's browser.
      if (rules) await gm.holds({ name: 'Innkeeper', ...rules });
      const [link, mara, ilse] = await Promise.all([gm.startTable(), device(), device()]);
      await Promise.all([
        mara.joinWith(link, { name: 'Mara', ...first }),
        ilse.joinWith(link, { name: 'Ilse', seat: 2, ...rules, ...second }),
      ]);
      for (const name of ['Mara', 'Ilse']) await expect(gm.card(name)).toContainText('live');
      return { gm, mara, ilse, link };
    }),
});

export { expect };
