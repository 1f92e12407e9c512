import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { PLAIN_HOST } from '../support/chromium.ts';
import { expect, test } from './tableFixtures.ts';

test('a static host says how to get a live table, and the party screen works without one', async ({ device }) => {
  const host = createServer(sirv(fileURLToPath(new URL('../../dist', import.meta.url)))).listen(0, '127.0.0.1');
  await once(host.unref(), 'listening');
  const tablet = await device(`http://${PLAIN_HOST}:${(host.address() as AddressInfo).port}/`);
  await tablet.holds({ name: 'Mara' });
  await tablet.page.goto('./#/join/ABCD-EFGH');
  await expect(tablet.alert).toContainText('can’t host a live table');

  await tablet.showCharacters();
  for (const door of ['Run a table', 'Join a table']) {
    await tablet.tap(door);
    await expect(tablet.dialog).toContainText('npm start');
    await tablet.tap('Done');
  }
  await tablet.page.goto('./#/party');
  await tablet.tick('Mara');
  await tablet.tap('Take 2 stress');
  await tablet.cardShows('Mara', { stress: 2 });
  host.close();
});

test('the page’s policy allows no source but its own server', async ({ gm }) => {
  const response = await gm.page.goto('./');
  const policy = response?.headers()['content-security-policy'];
  for (const rule of ["default-src 'none'", "connect-src 'self';", "frame-ancestors 'none'"])
    expect(policy).toContain(rule);
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});

test('a GM on localhost invites players to --public-url, and is offered the usual causes of silence', async ({
  device,
  laptop,
}) => {
  const { port, url } = laptop.running;
  await laptop.kill();
  await laptop.start({ args: ['--public-url', url] });
  const gm = await device(`http://localhost:${port}/`);
  await gm.page.clock.install();
  expect(await gm.startTable()).toMatch(new RegExp(`^${url}#/join/\\w{4}-\\w{4}$`));
  await expect(gm.button('Can’t connect?')).toBeVisible();
  await gm.page.clock.fastForward('01:00');
  await expect(gm.section('Invite players')).toContainText(/firewall.*Guest Wi-Fi.*VPN/);
});
