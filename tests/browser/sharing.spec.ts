import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { writeFile } from '../../src/formats/file.ts';
import { Chance } from '../support/chance.ts';
import { PLAIN_HOST } from '../support/chromium.ts';
import { characterFileOf, ZOFIA } from '../support/files.ts';
import { MARA, SIX } from '../support/party.ts';
import { expect, test } from './fixtures.ts';
import { SheetPage } from './sheetPage.ts';
import { downloadFrom, fillStorage, freeStorage, plant, savesOf, storedItems } from './storage.ts';

const FILE = writeFile(characterFileOf(ZOFIA));

async function openImport(sheet: SheetPage): Promise<void> {
  await sheet.page.goto('./#/characters');
  await sheet.tap('Import');
}

async function pick(sheet: SheetPage, contents: string | Buffer): Promise<void> {
  const [picker] = await Promise.all([sheet.page.waitForEvent('filechooser'), sheet.tap('Choose a file')]);
  expect(await picker.element().getAttribute('accept')).toBeNull();
  await picker.setFiles({
    name: 'mara.brink.json',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(contents),
  });
}

function paste(page: Page, text: string): Promise<boolean> {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    return document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test('a link opens read-only in a fresh browser, which stores nothing until a copy is kept', async ({
  sheet,
  page,
  browser,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  await sheet.open(MARA);
  await sheet.tap('Share');
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const link = await sheet.field('Link').inputValue();

  const gm = new SheetPage(await browser.newPage({ hasTouch: true }));
  const served: string[] = [];
  gm.page.on('request', (request) => served.push(request.url()));
  await gm.page.goto(link);
  await gm.shows({ stress: 4, hp: 2, status: '−2✦' });
  await expect(gm.dock).toContainText('Read-only. This link was made on Jan 4, 2027');
  await expect(gm.bubble(5)).toBeDisabled();
  await expect(gm.button(/^(Take|Rest|Undo)/)).toHaveCount(0);
  expect(await storedItems(gm.page)).toEqual({});
  expect(served.join(' ')).not.toContain(link.slice(-40));

  await gm.tap('Keep a copy', 'Take 1 stress');
  await gm.shows({ stress: 5 });
  await gm.page.close();
});

test('a laptop shows the whole QR code without scrolling, on localhost too', async ({ browser, laptop }) => {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  for (const host of [PLAIN_HOST, 'localhost']) {
    await page.goto(`http://${host}:${laptop.running.port}/`);
    await new SheetPage(page).tap(/^Combined/, 'Share');
    await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeInViewport({ ratio: 1 });
  }
  await page.close();
});

test('a sheet too long for a QR code says so, and its link still opens', async ({ sheet, page }) => {
  await sheet.open({ stress: 3, notes: [{ id: 'log', name: 'Log', text: new Chance(1).id(9000) }] });
  await sheet.tap('Share');
  await expect(sheet.dialog).toContainText('too long for a QR code');
  await page.goto(await sheet.field('Link').inputValue());
  await expect(sheet.dock).toContainText('Read-only');
  await sheet.shows({ stress: 3 });
});

test('a paste outside a field is ignored unless it is Brink’s', async ({ sheet, page }) => {
  await openImport(sheet);
  await expect(async () => {
    await paste(page, FILE);
    await expect(sheet.button('Open the sheet')).toBeVisible({ timeout: 2000 });
  }).toPass();
  await sheet.tap('Done');
  for (const text of ['See you on Friday', '{"rope": 50}', 'https://brink.test/#/party']) await paste(page, text);
  await sheet.link(/^Zofia/).tap();
  await expect(sheet.name).toHaveValue(ZOFIA.name);
  await expect(sheet.dialog).toHaveCount(0);
});

test('an import that doesn’t fit says who is not saved, and counts them as added once they are', async ({
  sheet,
  page,
}) => {
  await openImport(sheet);
  await fillStorage(page);
  await pick(sheet, FILE);
  await expect(sheet.dialog).toContainText(/Not saved.*Zofia/);
  await expect(sheet.dialog).not.toContainText('Added');
  await freeStorage(page);
  await expect(sheet.dialog).toContainText('Added 1 character: Zofia');
  await expect(sheet.dialog).not.toContainText('Not saved');
});

test('a backup that leaves someone out says so', async ({ sheet, page }) => {
  const { storage, ids } = savesOf({ name: 'Mara' }, { name: 'Ilse' }, { name: 'Odo' });
  storage.tamper(`${ids[1]}:journal`, () => '{');
  storage.items.set(`brink:${ids[2]}:journal:later`, '{"version":999}');
  await plant(page, storage);
  await page.goto('./#/characters');
  expect(await downloadFrom(sheet.button('Back up everything'))).toMatchObject({
    characters: [{ character: { name: 'Mara' } }],
  });
  await expect(sheet.alert.filter({ hasText: 'This backup is incomplete' })).toContainText(
    'It leaves out a character, whose data is damaged. It leaves out Odo, saved by a newer version of Brink.',
  );
});

test('a backup restores everyone in an emptied browser, and its time is shown', async ({ sheet, page }) => {
  await sheet.open(...SIX, { name: 'Gus', binned: true });
  await sheet.showCharacters();
  await expect(page.getByText('No backup yet')).toBeVisible();
  const backup = (await downloadFrom(sheet.button('Back up everything'))) as { characters: unknown[] };
  await expect(page.getByText(/^Last backup: /)).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await sheet.tap('Import');
  await pick(sheet, JSON.stringify(backup));
  await expect(sheet.dialog).toContainText('Added 7 characters: Mara Voss, Bram, Cole, Dara, Edda, Finn, Gus (in');
  await sheet.tap('Done');
  expect(await downloadFrom(sheet.button('Back up everything'))).toMatchObject({ characters: backup.characters });
});

test('a dropped file is imported, and the same text pasted is recognised', async ({ sheet, page }) => {
  const drop = () =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'zofia.txt'));
      return !document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, FILE);
  await openImport(sheet);
  await sheet.tap('Close');
  // Drops are taken from the moment that the page has caught up, which nothing on the screen shows.
  await expect.poll(drop).toBe(true);
  await sheet.tap('Open the sheet');
  await sheet.shows({ stress: 4 });
  await paste(page, FILE);
  await expect(sheet.dialog).toContainText('Nothing differs');

  await sheet.tap('Keep what is here', 'More stress options');
  await paste(page, 'a paste that missed its field');
  await expect(sheet.field('What happened (optional)')).toBeVisible();
  await sheet.field('What happened (optional)').fill('The mast fell');
  await drop();
  await expect(sheet.dialog).toContainText('Finish or close this form');
  await expect(sheet.field('What happened (optional)')).toHaveValue('The mast fell');
  await sheet.tap('Close');
  await drop();
  await expect(sheet.dialog).toContainText('Nothing differs');
});

test('a file re-saved by an editor or a mail client imports the same', async ({ sheet }) => {
  const reversed = JSON.parse(FILE, (_, value: unknown) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value,
  );
  const notepad = `\uFEFF${FILE.replaceAll('\n', '\r\n')}`;
  const utf16 = () => Buffer.from(notepad, 'utf16le');
  await sheet.open(ZOFIA);
  for (const contents of [notepad, JSON.stringify(reversed, undefined, '\t'), utf16(), utf16().swap16()]) {
    await openImport(sheet);
    await pick(sheet, contents);
    await expect(sheet.dialog).toContainText('Nothing differs');
    await sheet.tap('Keep what is here');
  }
});

test('markup in a name stays text in the import, the party and the file’s name', async ({ sheet, page }) => {
  const name = '<img src=x>../Mara';
  await openImport(sheet);
  await pick(sheet, writeFile(characterFileOf({ name })));
  await expect(sheet.dialog).toContainText(name);
  await sheet.tap('Open the sheet', 'Share');
  const [download] = await Promise.all([page.waitForEvent('download'), sheet.tap('Export as a file')]);
  expect(download.suggestedFilename()).toBe('img src x Mara.brink.json');
  expect(await readFile(await download.path(), 'utf8')).toContain(name);
  await sheet.tap('Close');
  await sheet.link('Party').tap();
  await expect(page.getByRole('group', { name })).toContainText(name);
  await expect(page.locator('img')).toHaveCount(0);
});
