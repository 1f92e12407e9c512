import { once } from 'node:events';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { scratchFolder } from '../support/brinkProcess.ts';
import { expect, test as plainHttp } from './fixtures.ts';
import { SheetPage } from './sheetPage.ts';

interface StaticHost {
  /** Where the app's files are. */
  folder: string;
  url: string;
  server: Server;
}

/** The static build in a sub-folder of a plain file server on localhost, which browsers treat like https. */
const test = plainHttp.extend<{ host: StaticHost }>({
  async host({ browserName: _ }, provide) {
    const root = scratchFolder();
    const folder = join(root, 'games/brink');
    cpSync(fileURLToPath(new URL('../../dist', import.meta.url)), folder, { recursive: true });
    const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await provide({ folder, server, url: `http://localhost:${(server.address() as AddressInfo).port}/games/brink/` });
    server.close();
  },
  baseURL: ({ host }, provide) => provide(host.url),
});

async function keptOffline(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

test('every screen opens with the server gone, from a sub-folder', async ({ sheet, page, host }) => {
  await sheet.start('Combined');
  await sheet.name.fill('Maren');
  await keptOffline(page);
  host.server.close().closeAllConnections();
  await page.context().setOffline(true);

  await page.goto('./?from=home-screen');
  await sheet.tap('Take 2 stress', /^Roll Combat/, 'Roll');
  await expect(sheet.rollResult).toContainText('stress');
  await sheet.tap('Close', 'Share');
  await page.goto(await sheet.field('Link').inputValue());
  await expect(sheet.dock).toContainText('Read-only');

  for (const [address, words] of Object.entries({
    party: 'Tonight',
    'print/party': 'cross off as lost',
    characters: 'Back up everything',
  })) {
    await page.goto(`./#/${address}`);
    await page.reload();
    await expect(page.getByRole('main')).toContainText(words);
  }
});

test('the browser finds the app installable', async ({ sheet, page, host }) => {
  await sheet.start('Stars');
  const devtools = await page.context().newCDPSession(page);
  const { errors, data = '' } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: 'Brink', display: 'standalone', start_url: './' });
  for (const { src, sizes } of manifest.icons) {
    const png = readFileSync(join(host.folder, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('an update waits for the player, and leaves a draft and another tab alone', async ({ sheet, page, host }) => {
  await sheet.start('Stars');
  await keptOffline(page);
  await page.evaluate(() => (document.body.dataset.loadedOnce = 'yes'));
  await sheet.name.pressSequentially('Half typ');

  const [index, worker] = ['index.html', 'sw.js'].map((name) => join(host.folder, name));
  appendFileSync(index, '<p hidden id="next-version"></p>');
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(/("index\.html",revision:")\w+/, '$1next'));
  const other = new SheetPage(await page.context().newPage());
  await other.page.goto('./#/characters');
  await expect(other.button('Update now')).toBeVisible();
  await expect(other.page.locator('#next-version')).toHaveCount(0);
  await other.tap('Update now');
  await expect(other.page.locator('#next-version')).toHaveCount(1);

  await page.keyboard.type('ed');
  await sheet.tap('History');
  await expect(sheet.dialog).toContainText('Half typed');
  await expect(page.locator('body')).toHaveAttribute('data-loaded-once', 'yes');
});

test('Brink asks to keep its storage once there is a character, and can keep the screen awake', async ({
  sheet,
  page,
}) => {
  await page.addInitScript(() => {
    const note = (word: string) => (document.body.dataset.asked = `${document.body.dataset.asked ?? ''}${word};`);
    navigator.storage.persist = async () => Boolean(note('persist'));
    navigator.wakeLock.request = async () => (note('awake'), { release: async () => note('sleep') }) as never;
  });
  await page.goto('./');
  await keptOffline(page);
  await expect(page.locator('body')).not.toHaveAttribute('data-asked');
  await sheet.start('Stars');
  await sheet.flipSetting('Keep the screen awake');
  await sheet.flipSetting('Keep the screen awake');
  await expect(page.locator('body')).toHaveAttribute('data-asked', 'persist;awake;sleep;');
});

plainHttp('plain http shows no control for what it lacks', async ({ sheet }) => {
  await sheet.start('Stars');
  await sheet.tap('Settings');
  await expect(sheet.toggle('I roll real dice')).toBeVisible();
  await expect(sheet.toggle('Keep the screen awake')).toHaveCount(0);
});
