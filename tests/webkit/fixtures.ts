import { test as base, expect } from 'vitest';
import { type Running, startBrink } from '../support/brinkProcess.ts';
import { Tablet } from './tablet.ts';
import { takeFaults } from './watchdog.ts';
import { startWebKit, type WebKit } from './webkit.ts';

interface Fixtures {
  /** A test that restarts the server puts the new one here. */
  server: { brink: Running };
  webkit: WebKit;
  secondWebkit: WebKit;
  tablet: Tablet;
  /** A separate browser, with its own storage. */
  second: Tablet;
}

type Provide<Value> = (value: Value) => Promise<void>;

async function launch({ server }: Pick<Fixtures, 'server'>, provide: Provide<WebKit>): Promise<void> {
  const webkit = await startWebKit(server.brink.port);
  await provide(webkit);
  await webkit.stop();
}

/** Storage belongs to a host, so a name of its own gives each test an empty browser without a launch. */
async function visit({ driver, strays }: WebKit, port: number, id: string, provide: Provide<Tablet>): Promise<void> {
  const tablet = new Tablet(driver, `http://gm${id.replaceAll(/\D/g, 'x')}.test:${port}/`);
  // This reaches the origin’s storage without running the app.
  await driver.get(`${tablet.home}icon.svg`);
  await tablet.resize(820, 1100);
  await provide(tablet);
  const faults = [...(await takeFaults(driver)), ...strays.splice(0)];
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
  webkit: [launch, { scope: 'file' }],
  secondWebkit: [launch, { scope: 'file' }],
  tablet: ({ webkit, server, task }, provide) => visit(webkit, server.brink.port, task.id, provide),
  second: ({ secondWebkit, server, task }, provide) => visit(secondWebkit, server.brink.port, task.id, provide),
});

export { expect };
