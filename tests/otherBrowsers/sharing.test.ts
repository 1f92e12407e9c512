import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFile } from '../../src/formats/file.ts';
import { packLink, unpackLink } from '../../src/formats/link.ts';
import type { Character } from '../../src/rules/character.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { COMBINED } from '../../src/rules/ruleSet.ts';
import { scratchFolder } from '../support/brinkProcess.ts';
import { card, sheet } from '../support/characters.ts';
import { MARA } from '../support/party.ts';
import { expect, test } from './fixtures.ts';
import { PATIENCE, type Tablet } from './tablet.ts';

const ZOFIA = { ...MARA, name: 'Zofia Żółć 李' };

function characterFileOf(fields: Partial<Character>) {
  return { made: 2000, characters: [{ changed: 1000, character: sheet(COMBINED, fields) }] };
}

/** The start screen's sections arrive one by one, and each moves those under it. */
async function openImport(tablet: Tablet, listed?: RegExp): Promise<void> {
  await tablet.visit('#/characters');
  if (listed) await tablet.find('link', listed);
  await tablet.find('button', 'Join a table');
  await tablet.tap('Import');
}

async function importFile(tablet: Tablet, contents: string | Buffer): Promise<void> {
  const path = join(scratchFolder(), 'zofia.brink.json');
  writeFileSync(path, contents);
  await openImport(tablet);
  await tablet.pick(path);
  await tablet.tap('Open the sheet');
}

test('a link made here can be read elsewhere, and copied and pasted in', async ({ tablet }) => {
  await tablet.open(ZOFIA);
  await tablet.tap('Share');
  const [, payload = ''] = (await tablet.textIn('Link')).split('#/view/');
  expect(await unpackLink(payload)).toMatchObject({ characters: [{ character: ZOFIA }] });

  await tablet.tap('Copy');
  await tablet.find('button', 'Copied');
  await openImport(tablet, /^Zofia/);
  await tablet.press('textbox', /^Or paste/);
  await tablet.browser.control('v');
  await expect.poll(() => tablet.textIn(/^Or paste/), PATIENCE).toContain(payload);
  await tablet.tap('Open what I pasted');
  await tablet.reads('contentinfo', undefined, 'Read-only');
  await tablet.shows({ stress: 4, hp: 2 });
});

test('a link opens read-only, and stores nothing until a copy is kept', async ({ tablet }) => {
  await tablet.visit(`#/view/${await packLink(characterFileOf(ZOFIA))}`);
  await tablet.shows({ stress: 4, hp: 2 });
  expect(await tablet.inspect('checkbox', 'Stress 5', (bubble) => bubble.matches(':disabled'))).toBe(true);
  expect(await tablet.storedLength()).toBe(0);
  await tablet.tap('Keep a copy', 'Take 1 stress');
  await tablet.reload();
  await tablet.shows({ stress: 5 });
  expect(await tablet.textIn('Name')).toBe(ZOFIA.name);
});

test.for<[string, (payload: string) => string]>([
  ['loses its second half', (payload) => payload.slice(0, Math.floor(payload.length / 8) * 4)],
  ['loses only its checksum', (payload) => Buffer.from(payload, 'base64url').subarray(0, -4).toString('base64url')],
  [
    'has one letter changed',
    (payload) => payload.slice(0, 300) + (payload[300] === 'A' ? 'B' : 'A') + payload.slice(301),
  ],
])('a link that %s names the cause', async ([, damage], { tablet }) => {
  await tablet.visit(`#/view/${damage(await packLink(characterFileOf(ZOFIA)))}`);
  await tablet.reads('alert', undefined, 'cut off or has been changed');
  expect(await tablet.storedLength()).toBe(0);
});

test.for<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a picked file in %s is imported', async ([, encode], { tablet }) => {
  await importFile(tablet, encode(writeFile(characterFileOf(ZOFIA))));
  await tablet.shows({ stress: 4, hp: 2 });
  expect(await tablet.textIn('Name')).toBe(ZOFIA.name);
});

test('a file’s text pasted on the page is imported', async ({ tablet }) => {
  await openImport(tablet);
  await tablet.press('textbox', /^Or paste/);
  await tablet.run(
    (text) => void Object.assign(document.activeElement ?? {}, { value: text }),
    writeFile(characterFileOf(ZOFIA)),
  );
  await tablet.browser.control('ax');
  await tablet.tap('Close');
  // Pastes are taken from the moment that the page has caught up, which nothing on the screen shows.
  const paste = () => tablet.browser.control('v').then(() => tablet.has('dialog'));
  await expect.poll(paste, { ...PATIENCE, interval: 250 }).toBe(true);
  await tablet.tap('Close');
  await tablet.press('link', /^Zofia/);
  expect(await tablet.textIn('Name')).toBe(ZOFIA.name);
});

test('a character at the size limit, in text that takes two bytes a letter, keeps saving', async ({ tablet }) => {
  const prose = (length: number) => 'Людмила 李雷 '.repeat(length).slice(0, length);
  const ids = (count: number) => Array.from({ length: count }, (_, index) => `item${index}`);
  const notes = ids(LIMITS.notes).map((id) => ({ id, name: '', text: prose(LIMITS.noteText) }));
  const cards = ids(25).map((id) => card({ id, text: prose(1970) }));
  await importFile(tablet, writeFile(characterFileOf({ notes, cards })));
  const journals = () =>
    tablet.run(
      (least: number) => Object.keys(localStorage).filter((key) => (localStorage.getItem(key) ?? '').length > least),
      LIMITS.sheetText,
    );

  // Settling writes the new journal before it removes the old, which is when most room is needed.
  await tablet.tap('Take 1 stress');
  const before = await journals();
  expect(before).not.toEqual([]);
  await tablet.tap('Take 2 stress');
  await expect.poll(async () => (await journals()).map((key) => before.includes(key)), PATIENCE).toEqual([false]);
  expect(await tablet.has('alert', /Not saved/)).toBe(false);
  await tablet.reload();
  await tablet.shows({ stress: 3 });
});

test('full storage is reported, and the tap is saved once there is room', async ({ tablet }) => {
  await tablet.start('Stars');
  await tablet.run(() => {
    for (let size = 2 ** 21, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler:${count}`, 'Ж'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tablet.tap('Take 2 stress');
  await tablet.reads('alert', undefined, 'Not saved');
  await tablet.run(() => localStorage.removeItem('filler:0'));
  await expect.poll(() => tablet.has('alert', /Not saved/), PATIENCE).toBe(false);
  await tablet.reload();
  await tablet.shows({ stress: 2 });
});
