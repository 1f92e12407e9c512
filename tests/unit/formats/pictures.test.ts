import { expect, test } from 'vitest';
import { writeFile } from '../../../src/formats/file.ts';
import { packLink } from '../../../src/formats/link.ts';
import { parseFile } from '../../../src/formats/parseFile.ts';
import { whyInvalid } from '../../../src/formats/validate.ts';
import { startJournal } from '../../../src/journal/journal.ts';
import { Action } from '../../../src/rules/action.ts';
import { Character } from '../../../src/rules/character.ts';
import { LIMITS } from '../../../src/rules/limits.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { replace, takeIn } from '../../../src/store/importing.ts';
import { earn } from '../../support/actions.ts';
import { accepted, sheet } from '../../support/characters.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { record, times } from '../../support/journals.ts';
import { addCharacter, openTab, shown } from '../../support/tabs.ts';

const pictureOf = (letter: string) => 'data:image/jpeg;base64,'.padEnd(LIMITS.picture, letter);
const character = sheet(COMBINED, { picture: pictureOf('A') });
const contents = { made: 2, characters: [{ changed: 1, character }] };

test('a file carries a picture, and a link is no longer for one', async () => {
  expect(parseFile(writeFile(contents), 'file')).toEqual(contents);
  expect(await packLink(contents)).toBe(
    await packLink({ made: 2, characters: [{ changed: 1, character: sheet(COMBINED) }] }),
  );
});

test('updating a sheet from a link keeps its picture', () => {
  const store = openTab(new FakeStorage());
  addCharacter(store, character);
  const [clash] = takeIn(store, [{ changed: 1, character: sheet(COMBINED, { stress: 3 }) }]).clashes;
  expect(shown(store, accepted(replace(store, clash)))).toMatchObject({ stress: 3, picture: character.picture });
});

test('changing the picture twenty times costs History no line of play, and storage one picture', () => {
  const pictures = 'ABCDEFGHIJKLMNOPQRST'
    .split('')
    .map((letter): Action => ({ type: 'setPicture', picture: pictureOf(letter) }));
  const { lines } = record(startJournal(sheet(COMBINED)), [...times(150, earn(1)), ...pictures]);
  expect(lines.map(({ action }) => action.type)).toEqual([...times(150, 'earn'), 'setPicture']);
});

test.each(['https://example.test/a.jpg', 'data:image/svg+xml;base64,AAAA', `${pictureOf('A')}A`])(
  'a picture can only be a small JPEG (%#)',
  (picture) => {
    expect(whyInvalid(Character, { ...character, picture })?.refused).toMatch(/^A picture/);
  },
);
