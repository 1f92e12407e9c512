import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { writeFile } from '../../src/formats/file.ts';
import { packLink } from '../../src/formats/link.ts';
import { MOST_BYTES } from '../../src/formats/parseFile.ts';
import type { Character } from '../../src/rules/character.ts';
import { COMBINED } from '../../src/rules/ruleSet.ts';
import { Chance } from '../support/chance.ts';
import { sheet as newSheet } from '../support/characters.ts';
import { PLAIN_HOST } from '../support/chromium.ts';
import { MARA, SIX } from '../support/party.ts';
import { expect, test } from './fixtures.ts';
import { SheetPage } from './sheetPage.ts';
import { downloadFrom, fillStorage, freeStorage, plant, savesOf, storedItems } from './storage.ts';

const ZOFIA = { ...MARA, origin: 'zofiazofia00', name: 'Zofia Żółć 李' };

function characterFileOf(fields: Partial<Character>, changed = 1000) {
  return { made: 2000, characters: [{ changed, character: newSheet(COMBINED, fields) }] };
}

const FILE = writeFile(characterFileOf(ZOFIA));

async function openImport(sheet: SheetPage): Promise<void> {
  await sheet.page.goto('./#/characters');
  await sheet.tap('Import');
}

async function pick(sheet: SheetPage, contents: string | Buffer, name = 'mara.brink.json'): Promise<void> {
  const [picker] = await Promise.all([sheet.page.waitForEvent('filechooser'), sheet.tap('Choose a file')]);
  expect(await picker.element().getAttribute('accept')).toBeNull();
  await picker.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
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

test('a laptop shows the whole QR code without scrolling, on localhost too', async ({ browser, brink }) => {
  const laptop = new SheetPage(await browser.newPage({ hasTouch: true, viewport: { width: 1366, height: 768 } }));
  for (const url of [brink.url, brink.url.replace(PLAIN_HOST, 'localhost')]) {
    await laptop.page.goto(url);
    await laptop.tap(/^Combined/, 'Share');
    await expect(laptop.page.getByRole('img', { name: 'QR code of the link' })).toBeInViewport({ ratio: 1 });
  }
  await laptop.page.close();
});

test('a sheet too long for a QR code says so, and its link still opens', async ({ sheet, page }) => {
  await sheet.open({ stress: 3, notes: [{ id: 'log', name: 'Log', text: new Chance(1).id(9000) }] });
  await sheet.tap('Share');
  await expect(sheet.dialog).toContainText('too long for a QR code');
  await page.goto(await sheet.field('Link').inputValue());
  await expect(sheet.dock).toContainText('Read-only');
  await sheet.shows({ stress: 3 });
});

test('a link from another address can be pasted in, and a cut-off one names the cause', async ({ sheet }) => {
  const link = `http://elsewhere.test/#/view/${await packLink(characterFileOf(ZOFIA))}`;
  await openImport(sheet);
  await sheet.field(/^Or paste/).fill(link.slice(0, -20));
  await sheet.tap('Open what I pasted');
  await expect(sheet.alert).toContainText('cut off');
  await sheet.tap('Paste it, or import a file');
  await sheet.field(/^Or paste/).fill(`Here she is: ${link}\nOK see you`);
  await sheet.tap('Open what I pasted');
  await sheet.shows({ stress: 4, hp: 2 });
});

test('of several pasted links all are imported, or none if one is cut off', async ({ sheet }) => {
  const [zofia, bram] = await Promise.all(
    [ZOFIA, { name: 'Bram' }].map(
      async (fields) => `http://elsewhere.test/#/view/${await packLink(characterFileOf(fields))}`,
    ),
  );
  await openImport(sheet);
  await sheet.field(/^Or paste/).fill(`${zofia}\n${bram.slice(0, -20)}`);
  await sheet.tap('Open what I pasted');
  await expect(sheet.alert).toContainText(/^Link 2 of 2: This link is cut off.*Nothing was changed/);
  await sheet.field(/^Or paste/).fill(`${zofia}\n${bram}`);
  await sheet.tap('Open what I pasted');
  await expect(sheet.dialog).toContainText('Added 2 characters: Zofia Żółć 李, Bram.');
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

test('a bad file names itself and the cause, and changes nothing', async ({ sheet, page }) => {
  await openImport(sheet);
  for (const [contents, cause] of [
    ['%PDF-1.7', 'isn’t a Brink export'],
    [FILE.slice(0, 900), 'cut off'],
    [FILE.replace(/"version": \d+/, '"version": 99'), 'newer version'],
    [FILE.replace('"stress": 4', '"stress": "four"'), 'character.stress'],
    [' '.repeat(MOST_BYTES + 1), 'over 20 MB'],
  ]) {
    await pick(sheet, contents, '<i>mara.json');
    await expect(sheet.alert).toContainText(cause);
    await expect(sheet.alert).toContainText('<i>mara.json');
  }
  expect(await storedItems(page)).toEqual({});
});

test('a clash shows what differs and which is newer, then replaces, undoes, or keeps both', async ({ sheet, page }) => {
  await sheet.open(ZOFIA, { name: 'Bram' });
  await openImport(sheet);
  await pick(sheet, writeFile(characterFileOf({ ...ZOFIA, stress: 6 })));
  await expect(sheet.dialog).toContainText('The one already here is newer.');
  await expect(page.getByRole('row', { name: 'Stress 4 of 8 6 of 8' })).toBeVisible();
  await sheet.tap('Keep what is here', 'Import');
  await pick(sheet, writeFile(characterFileOf({ ...ZOFIA, stress: 6 }, Date.UTC(2100, 0))));
  await expect(sheet.dialog).toContainText('The imported one is newer.');

  await sheet.tap('Replace', 'Undo', 'Keep both', 'Done');
  await sheet.link('Party').tap();
  await expect(page.getByRole('group').getByRole('link')).toHaveText([/^Zofia Żółć 李 $/, /^Bram/, /李 \(copy\)/]);
  await expect(sheet.status).toHaveText(['−2✦', 'Steady', '−3✦']);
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
