import { join } from 'node:path';
import Libsql from 'libsql';
import { LOGIN, startPollingProxy } from '../support/pollingProxy.ts';
import { storedItems } from './storage.ts';
import { expect, test } from './tableFixtures.ts';

test.use({ httpCredentials: LOGIN });

for (const fault of ['stalls upgrades', 'wants a password'] as const) {
  test(`an evening plays through a proxy that ${fault}`, async ({ device, laptop }) => {
    const proxy = await startPollingProxy(laptop.running.port, fault);
    const [gm, mara] = await Promise.all([device(proxy.url), device(proxy.url)]);
    await mara.joinWith(await gm.startTable(), { name: 'Mara' });
    await mara.tap('Take 2 stress');
    await gm.cardShows('Mara', { stress: 2 });
    await gm.tick('Mara');
    await gm.tap('Take 1 stress');
    await mara.shows({ stress: 3 });

    await laptop.kill();
    await mara.tap('Take 1 damage');
    await expect(mara.connection).toHaveText('Offline: 1 action to send');
    await laptop.start();
    await gm.cardShows('Mara', { stress: 3, hp: 4 });
    await mara.page.reload();
    await mara.isInStep();
    expect(proxy.upgrades.length).toBeGreaterThan(0);
    proxy.close();
  });
}

test('a server that can’t save says why, and nobody is In step until it has', async ({ seatMara, laptop }) => {
  const { gm, mara } = await seatMara();
  const other = new Libsql(join(laptop.running.data, 'tables.sqlite'));
  other.exec('PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE');
  await mara.tap('Take 2 stress');
  const said = await mara.connection.evaluateHandle((label) => {
    const words = [label.textContent];
    new MutationObserver(() => words.push(label.textContent)).observe(label, {
      subtree: true,
      characterData: true,
      childList: true,
    });
    return words;
  });
  for (const { alert } of [mara, gm]) await expect(alert).toContainText('another program has locked its database');
  await expect(mara.connection).toHaveText('Catching up: 1 action to send');
  expect(await said.jsonValue()).not.toContain('In step');
  expect(laptop.running.output()).toContain('SQLITE_BUSY');

  other.exec('COMMIT');
  await mara.isInStep();
  await gm.cardShows('Mara', { stress: 2 });
});

test('a player who reloads while the app’s files fail is told, and gets back to the table unaided', async ({
  seatMara,
}) => {
  const { gm, mara } = await seatMara();
  await mara.page.route(/assets\//, (request) => request.abort());
  await mara.page.reload();
  await mara.tap('Take 2 stress');
  await expect(mara.connection).toHaveText(/^(Connecting|Offline): 1 action to send$/);
  await mara.page.unrouteAll();
  await gm.cardShows('Mara', { stress: 2 });
  await mara.isInStep();
});

test('clearing storage under an open page costs neither the character nor the seat', async ({ seatMara }) => {
  const { gm, mara } = await seatMara();
  await mara.page.evaluate(() => localStorage.clear());
  await mara.tap('Take 2 stress');
  await gm.cardShows('Mara', { stress: 2 });
  await expect.poll(async () => Object.keys(await storedItems(mara.page)).join()).toContain(':journal:');
  await mara.page.reload();
  await mara.isInStep();
  await mara.shows({ stress: 2 });
});

test('allies can still be helped after a reload with no connection', async ({ seat }) => {
  const { mara, ilse } = await seat({}, { stress: 3 });
  await mara.tap(/^Ally/);
  await expect(mara.button('Ilse: recover 1 stress')).toBeVisible();
  await mara.page.route(/socket\.io/, (request) => request.abort());
  await mara.page.reload();
  await mara.tap(/^Ally/, 'Ilse: recover 1 stress');
  await mara.page.unrouteAll();
  await ilse.shows({ stress: 2 });
});
