import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { writeFile } from '../../../src/formats/file.ts';
import { packLink } from '../../../src/formats/link.ts';
import { MOST_BYTES } from '../../../src/formats/parseFile.ts';
import type { Character } from '../../../src/rules/character.ts';
import { characterFileOf, ZOFIA } from '../../support/files.ts';
import { sheet } from './sheet.tsx';

const FILE = writeFile(characterFileOf(ZOFIA));

const linkTo = async (fields: Partial<Character>) =>
  `http://elsewhere.test/#/view/${await packLink(characterFileOf(fields))}`;

/** Reading a file or a link takes real time. Waits for the page to say this. */
async function read(start: () => unknown, words: string | RegExp): Promise<void> {
  vi.useRealTimers();
  start();
  await waitFor(() => expect(document.body).toHaveTextContent(words), { timeout: 10_000 });
  vi.useFakeTimers();
}

function pick(contents: string, words: string | RegExp): Promise<void> {
  const files = [new File([contents], '<i>mara.json')];
  return read(() => fireEvent.change(sheet.field(''), { target: { files } }), words);
}

function paste(text: string, words: string | RegExp): Promise<void> {
  sheet.fill(screen.getByLabelText(/^Or paste/), text);
  return read(() => fireEvent.click(screen.getByText('Open what I pasted')), words);
}

test('a link from another address can be pasted in, and a cut-off one names the cause', async () => {
  const link = await linkTo(ZOFIA);
  sheet.open();
  sheet.tap('Import');
  await paste(link.slice(0, -20), 'cut off');
  expect(sheet.alert).toHaveTextContent('cut off');
  sheet.tap('Paste it, or import a file');
  await paste(`Here she is: ${link}\nOK see you`, 'Read-only');
  sheet.shows({ stress: 4, hp: 2 });
});

test('of several pasted links all are imported, or none if one is cut off', async () => {
  const [zofia, bram] = await Promise.all([ZOFIA, { name: 'Bram' }].map(linkTo));
  sheet.open();
  sheet.tap('Import');
  await paste(`${zofia}\n${bram.slice(0, -20)}`, 'Link 2 of 2');
  expect(sheet.alert).toHaveTextContent(/^Link 2 of 2: This link is cut off.*Nothing was changed/);
  await paste(`${zofia}\n${bram}`, 'Added 2 characters');
  expect(sheet.dialog).toHaveTextContent('Added 2 characters: Zofia Żółć 李, Bram.');
});

test.each([
  ['isn’t a Brink export', '%PDF-1.7'],
  ['cut off', FILE.slice(0, 900)],
  ['newer version', FILE.replace(/"version": \d+/, '"version": 99')],
  ['character.stress', FILE.replace('"stress": 4', '"stress": "four"')],
  ['over 20 MB', ' '.repeat(MOST_BYTES + 1)],
])('a bad file names itself and the cause (%s), and changes nothing', async (cause, contents) => {
  sheet.open();
  sheet.tap('Import');
  const before = Object.entries(localStorage);
  await pick(contents, cause);
  expect(sheet.alert).toHaveTextContent(cause);
  expect(sheet.alert).toHaveTextContent('<i>mara.json');
  expect(Object.entries(localStorage)).toEqual(before);
});

test('a clash shows what differs and which is newer, then replaces, undoes, or keeps both', async () => {
  sheet.open(ZOFIA, { name: 'Bram' });
  sheet.tap('Characters', 'Import');
  await pick(writeFile(characterFileOf({ ...ZOFIA, stress: 6 })), 'The one already here is newer.');
  expect(sheet.texts('tr')).toContain('Stress4 of 86 of 8');
  sheet.tap('Keep what is here', 'Import');
  await pick(writeFile(characterFileOf({ ...ZOFIA, stress: 6 }, Date.UTC(2100, 0))), 'The imported one is newer.');

  sheet.tap('Replace', 'Undo', 'Keep both', 'Done', 'Party');
  expect(sheet.texts('[role=group] a').join('|')).toMatch(/^Zofia Żółć 李 \|Bram.*\|Zofia Żółć 李 \(copy\)/);
  expect(sheet.texts('[aria-label=Status]')).toEqual(['−2✦', 'Steady', '−3✦']);
});
