import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type CharacterFile, writeFile } from '../../../src/formats/file.ts';
import { linkIn, linksIn, packLink, unpackLink } from '../../../src/formats/link.ts';
import { MOST_BYTES } from '../../../src/formats/parseFile.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { anyCharacter, seeded } from '../../support/arbitraries.ts';
import { sheet } from '../../support/characters.ts';
import { MARA } from '../../support/party.ts';

const CONTENTS: CharacterFile = { made: 2000, characters: [{ changed: 1000, character: sheet(COMBINED, MARA) }] };
const PAYLOAD = await packLink(CONTENTS);
const LINK = `https://brink.test/#/view/${PAYLOAD}`;

const packed = (text: string) => deflateSync(text).toString('base64url');
const because = (cause: string) => ({ refused: expect.stringContaining(cause) });
const wrapped = (width: number, lineEnd: string) => LINK.match(new RegExp(`.{1,${width}}`, 'g'))?.join(lineEnd) ?? '';

test('any character comes back from a link, which needs no escaping in an address', async () => {
  await fc.assert(
    fc.asyncProperty(anyCharacter, async (character) => {
      const contents = { made: 2000, characters: [{ changed: 1000, character: { ...character, picture: undefined } }] };
      const payload = await packLink(contents);
      expect(payload).toMatch(/^[\w-]+$/);
      expect(await unpackLink(payload)).toEqual(contents);
    }),
    seeded(150),
  );
});

test('punctuation left on the end of a link is ignored', async () => {
  expect(await unpackLink(`${PAYLOAD}).`)).toEqual(CONTENTS);
});

describe('a refusal names its cause', () => {
  test('a link cut off at any length', async () => {
    for (let length = 0; length < PAYLOAD.length; length++)
      expect(await unpackLink(PAYLOAD.slice(0, length)), `at ${length}`).toEqual(because('cut off'));
  });

  test('a link with a letter changed', async () => {
    for (let at = 0; at < PAYLOAD.length - 10; at += 7) {
      const changed = PAYLOAD.slice(0, at) + (PAYLOAD[at] === 'A' ? 'B' : 'A') + PAYLOAD.slice(at + 1);
      expect(await unpackLink(changed), `at ${at}`).toEqual(because('has been changed'));
    }
  });

  test.each([
    ['something else', 'Hello', 'This link isn’t a Brink export'],
    ['a newer version', writeFile(CONTENTS).replace(/"version": \d+/, '"version": 7'), 'newer version'],
    ['a bad field', writeFile(CONTENTS).replace('"stress": 4', '"stress": -4'), 'character.stress'],
  ])('a link that holds %s', async (_, text, cause) => {
    expect(await unpackLink(packed(text))).toEqual(because(cause));
  });

  test('a link that inflates past 20 MB, though one of exactly 20 MB opens', async () => {
    const file = writeFile(CONTENTS);
    const atTheLimit = file + ' '.repeat(MOST_BYTES - Buffer.byteLength(file));
    expect(await unpackLink(packed(atTheLimit))).toEqual(CONTENTS);
    expect(await unpackLink(packed(`${atTheLimit} `))).toEqual(because('more than 20 MB'));
  });

  test('a link that is itself over 20 MB', async () => {
    expect(await unpackLink('A'.repeat(MOST_BYTES + 1))).toEqual(because('more than 20 MB'));
  });
});

describe('a pasted link is found', () => {
  const FOUND = `#/view/${PAYLOAD}`;

  test.each([
    ['alone', ` ${LINK}\n`],
    ['in a sentence', `Here she is (${LINK}), as promised.`],
    ['above a long list of single words', `${LINK}\n${'rope\n'.repeat(50)}`],
    ['wrapped and quoted in a reply', `> ${wrapped(72, '\r\n> ')}\r\n\r\nThanks`],
    ['wrapped and double-spaced', wrapped(72, '\n\n')],
    ['wrapped once, at a mail server’s limit', wrapped(998, '\r\n')],
    ['once, though it is there twice', `[${LINK}](${LINK})`],
  ])('%s', async (_, text) => {
    expect(await linksIn(text)).toEqual([FOUND]);
  });

  test.each(['OK see you', 'See you on Friday', 'Ann', '8pm', '-- \nAnn', 'GG\nTTYL', 'Grüße', 'またね'])(
    'above %j, wrapped or not',
    async (message) => {
      for (const link of [LINK, wrapped(72, '\n')]) expect(await linksIn(`${link}\n${message}`)).toEqual([FOUND]);
    },
  );

  test('wrapped at any width that a mail client uses', async () => {
    for (let width = 40; width <= 200; width++)
      expect(await linksIn(`${wrapped(width, '\n')}\nOK`), `at ${width}`).toEqual([FOUND]);
  });

  test.each(['\n', ' ', '\nand Bram:\n'])('and so is a second, after %j', async (between) => {
    const second = `#/view/${await packLink({ ...CONTENTS, made: 3000 })}`;
    expect(await linksIn(`${wrapped(72, '\n')}${between}https://brink.test/${second}`)).toEqual([FOUND, second]);
  });

  test('when it is cut off, so that it can be refused as that', async () => {
    expect(await linksIn(`${LINK.slice(0, -9)}\nOK see you`)).toEqual([FOUND.slice(0, -9)]);
  });

  test.each(['#/join/KQ7M-4TXD', `#/gm/${'5e'.repeat(32)}`])('for a table too: %s', async (link) => {
    expect(await linksIn(`http://gm.test/${link}\nOK see you`)).toEqual([link]);
    expect(await linksIn(`http://gm.test/${link.slice(0, -3)}\n${link.slice(-3)}\nOK`)).toEqual([link]);
    expect(linkIn(`http://gm.test/${link} OK see you`)).toBe(link);
  });

  test('but not in a file whose notes mention one, or in other text', async () => {
    const file = writeFile({
      ...CONTENTS,
      characters: [{ changed: 1, character: sheet(COMBINED, { concept: LINK }) }],
    });
    for (const text of [file, `\`\`\`json\n${file}\n\`\`\``, 'https://brink.test/#/party'])
      expect(await linksIn(text)).toEqual([]);
  });
});
