import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileNameFor, type CharacterFile, writeFile } from '../../../src/formats/file.ts';
import { MOST_CHARACTERS, parseFile } from '../../../src/formats/parseFile.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { anyCharacter, seeded } from '../../support/arbitraries.ts';
import { sheet } from '../../support/characters.ts';
import { MARA } from '../../support/party.ts';

const character = sheet(COMBINED, MARA);
const CONTENTS: CharacterFile = { made: 1_700_000_001_000, characters: [{ changed: 1_700_000_000_000, character }] };
const FILE = writeFile(CONTENTS);

const fileWith = (fields: object) => JSON.stringify({ ...JSON.parse(FILE), ...fields });
const characterWith = (fields: object) =>
  fileWith({ characters: [{ changed: '2027-01-04T19:30:00Z', character: { ...character, ...fields } }] });

test('any characters come back from a file exactly as they went in', () => {
  const time = fc.integer({ min: 0, max: 4_000_000_000_000 });
  const characters = fc.array(fc.record({ changed: time, character: anyCharacter }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.record({ made: time, characters }), (contents) => {
      expect(parseFile(writeFile(contents), 'file')).toEqual(contents);
    }),
    seeded(150),
  );
});

test('a file names its format, its version and when it was made', () => {
  expect(JSON.parse(FILE)).toMatchObject({ format: 'brink-characters', version: 2, made: '2023-11-14T22:13:21.000Z' });
});

test.each([
  ['a byte-order mark', `\uFEFF${FILE}`],
  ['CRLF line ends', `${FILE.replaceAll('\n', '\r\n')}\r\n`],
  ['a chat’s code fence', `\`\`\`json\n${FILE}\n\`\`\``],
  ['no-break spaces for indents', FILE.replaceAll('  ', '\u00A0 ')],
  ['no indentation', writeFile(CONTENTS, 0)],
  ['a field that Brink doesn’t know', fileWith({ comment: 'for Friday' })],
])('a file with %s reads the same', (_, text) => {
  expect(parseFile(text, 'file')).toEqual(CONTENTS);
});

describe('a refusal names its cause', () => {
  test.each([
    ['nothing in it', ' \n', 'is empty'],
    ['a picture', '\u0089PNG\r\n', 'isn’t a Brink export'],
    ['another program’s JSON', '{"name":"brink"}', 'isn’t a Brink export'],
    ['a comment added by hand', `// Mara\n${FILE}`, 'isn’t valid JSON'],
    ['a JSON list', '[]', 'isn’t a Brink export'],
    ['a newer version', fileWith({ version: 3, characters: 'changed shape' }), 'newer version of Brink (format 3)'],
    ['no version', fileWith({ version: undefined }), '“version” is missing'],
    ['no characters', fileWith({ characters: [] }), 'holds no characters'],
    ['too many characters', fileWith({ characters: Array(MOST_CHARACTERS + 1).fill(0) }), 'up to 1000 characters'],
    ['a date in words', fileWith({ made: 'Friday' }), '“made”: It must be a date'],
    ['a date that reads two ways', fileWith({ made: '01/02/2027' }), '“made”: It must be a date'],
    ['a missing field', characterWith({ name: undefined }), '“characters.0.character.name” is missing'],
    ['a number in quotes', characterWith({ stress: '3' }), 'character.stress”: Stress must be a whole number'],
    ['stress past the track', characterWith({ stress: 19 }), 'Stress is 19, on a track of'],
    ['too long a name', characterWith({ name: 'M'.repeat(201) }), 'A name can have up to 200 characters'],
  ])('%s', (_, text, cause) => {
    expect(parseFile(text, 'file')).toEqual({ refused: expect.stringContaining(cause) });
  });

  test('a file cut off at any length', () => {
    for (let length = 1; length < FILE.length; length++)
      expect(parseFile(FILE.slice(0, length), 'file')).toEqual({ refused: expect.stringContaining('cut off') });
  });
});

describe('file names', () => {
  test.each([
    ['Mara Voss', 'Mara Voss'],
    ['Żółć O’Neil (copy)', 'Żółć O’Neil (copy)'],
    ['李雷', '李雷'],
    ['../../notes/<b>:x?', 'notes b x'],
    ['Mara\u202Eexe.txt', 'Mara exe txt'],
    ['🎲', 'Character'],
    ['', 'Character'],
  ])('“%s” is saved as “%s”', (title, name) => {
    expect(fileNameFor(title)).toBe(`${name}.brink.json`);
  });

  test('any title gives one plain name, short enough for every file system', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 200, size: 'max' }), (title) => {
        expect(fileNameFor(title)).toMatch(/^[^\p{C}\\/:*?"<>|.]+\.brink\.json$/u);
        expect(Buffer.byteLength(fileNameFor(title))).toBeLessThanOrEqual(255);
      }),
      seeded(300),
    );
  });
});
