import { test as base, expect } from 'vitest';
import { type Running, startBrink } from '../support/brinkProcess.ts';
import type { Browser } from './browser.ts';
import { startFirefox } from './firefox.ts';
import { startForwarder } from './forwarder.ts';
import { Tablet } from './tablet.ts';
import { takeFaults } from './watchdog.ts';
import { startWebKit } from './webkit.ts';

const start = process.env.ENGINE === 'firefox' ? startFirefox : startWebKit;

interface Launched {
  browser: Browser;
  /** Every other host that it tried to reach. */
  strays: string[];
}

interface Fixtures {
  /** A test that restarts the server puts the new one here. */
  server: { brink: Running };
  launched: Launched;
  secondLaunched: Launched;
  tablet: Tablet;
  /** A separate browser, with its own storage. */
  second: Tablet;
}

type Provide<Value> = (value: Value) => Promise<void>;

async function launch({ server }: Pick<Fixtures, 'server'>, provide: Provide<Launched>): Promise<void> {
  const strays: string[] = [];
  const forwarder = await startForwarder(server.brink.port, (host) => strays.push(host));
  const browser = await start(forwarder.port);
  await provide({ browser, strays });
  await browser.stop();
  forwarder.stop();
}

/** Storage belongs to a host, so a name of its own gives each test an empty browser without a launch. */
async function visit({ browser, strays }: Launched, port: number, id: string, provide: Provide<Tablet>): Promise<void> {
  const tablet = new Tablet(browser, `http://gm${id.replaceAll(/\D/g, 'x')}.test:${port}/`);
  // This reaches the origin’s storage without running the app.
  await tablet.visit('icon.svg');
  await tablet.resize(820, 1100);
  await provide(tablet);
  const faults = [...(await takeFaults(tablet)), ...strays.splice(0)];
  expect(faults, 'page errors, policy violations and requests to other hosts').toEqual([]);
}

export const test = base.extend<Fixtures>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const server = { brink: await startBrink() };
      await provide(server);
      await server.brink.stop();
    },
    { scope: 'file' },
  ],
  launched: [launch, { scope: 'file' }],
  secondLaunched: [launch, { scope: 'file' }],
  tablet: ({ launched, server, task }, provide) => visit(launched, server.brink.port, task.id, provide),
  second: ({ secondLaunched, server, task }, provide) => visit(secondLaunched, server.brink.port, task.id, provide),
});

export { expect };
