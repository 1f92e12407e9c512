import { toJsonSchema } from '@valibot/to-json-schema';
import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FILE_FORMAT, writeFile } from '../../../src/formats/file.ts';
import { AnyFile, parseFile } from '../../../src/formats/parseFile.ts';
import { whyInvalid } from '../../../src/formats/validate.ts';
import { NO_ORIGIN } from '../../../src/formats/written.ts';
import { Character } from '../../../src/rules/character.ts';
import { newCharacter } from '../../../src/rules/creation.ts';
import { byId } from '../../../src/rules/items.ts';
import { OwnRules } from '../../../src/rules/ownRules.ts';
import { PRESETS, PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { takeInAll } from '../../../src/store/importing.ts';
import { accepted, sheet } from '../../support/characters.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { MARA } from '../../support/party.ts';
import { CHAPEL } from '../../support/scenes.ts';
import { openTab, shown } from '../../support/tabs.ts';

const read = (json: unknown, saved: OwnRules[] = []) => parseFile(JSON.stringify(json), 'file', saved);
const first = (json: unknown, saved?: OwnRules[]) => accepted(read(json, saved)).characters[0].character;
const GRIM: OwnRules = {
  rules: { ...PRESSURE, name: 'Grim', boxes: 3 },
  kit: { stats: [{ id: 'guts', name: 'Guts', value: 2 }], counters: [], cards: [] },
};

/** The manual's own example. */
const EXAMPLE: unknown = JSON.parse(/```json\n(\[[^`]*)```/.exec(readFileSync('docs/formats.md', 'utf8'))?.[1] ?? '');

test.each(PRESETS)('a name and “$name” make a new character', ({ name, rules }) => {
  const written = { name: 'Ada', rules: name.toLowerCase() };
  for (const json of [
    written,
    [written],
    { characters: [written] },
    { format: FILE_FORMAT, version: 2, characters: [{ character: written }] },
  ])
    expect(first(json)).toEqual({ ...newCharacter(rules, NO_ORIGIN, 0), name: 'Ada' });
});

test('the manual’s example takes defaults for all that it leaves out', () => {
  const [, ragna, corvin] = accepted(read(EXAMPLE)).characters.map(({ character }) => character);
  expect(ragna).toMatchObject({
    hp: 6,
    maxHp: 6,
    cards: [{ name: 'Berserker', effect: 'damage' }],
    weapons: [{ aspect: 'control', die: 10 }],
  });
  expect([ragna.aspects.length, byId(ragna.aspects, 'grit')?.value]).toEqual([15, 4]);
  expect(corvin).toMatchObject({
    boxes: 6,
    tags: [
      { name: 'Sabre', stars: 3 },
      { name: 'Court Manners', stars: 1 },
    ],
  });
  expect(corvin.counters.map(({ name, value }) => [name, value])).toEqual([
    ['Drive', 2],
    ['Load', -1],
    ['Coins', 0],
  ]);
  for (const character of [ragna, corvin]) expect(whyInvalid(Character, character)).toBeUndefined();
});

test('a character can name a rule set from the same file, or one saved here', () => {
  for (const character of [
    first({ ruleSets: [GRIM], characters: [{ name: 'Ada', rules: 'Grim' }] }),
    first({ name: 'Ada', rules: 'grim' }, [GRIM]),
  ])
    expect(character).toMatchObject({ boxes: 3, aspects: [{ name: 'Guts' }], rules: { name: 'Grim' } });
});

test.each([
  [
    { name: 'Ada', rules: 'Strs' },
    'For Ada: There is no rule set called “Strs”. There are Stars, Pressure, Combined and Forged.',
  ],
  [{ name: 'Ada' }, 'needs "name" and "rules"'],
  [{ rules: 'Stars' }, '“name” is missing.'],
  [{ name: 'Ada', rules: 'Stars', stress: 9 }, 'For Ada: Stress is 9, on a track of 8 boxes.'],
  [{ name: 'Ada', rules: { from: 'Stars', resist: true } }, 'it needs HP'],
  [[{ name: 'Ada', rules: 'Stars', tags: [{ name: 'Sabre', stars: 6 }] }], 'At “0.tags.0.stars”'],
  [{ name: 'Ada', rules: 'Pressure', maxHP: 6 }, '“maxHP” isn’t one that Brink knows.'],
  [{ name: 'Ada', rules: { from: 'Stars', box: 6 } }, '“rules.box” isn’t one'],
  [{ name: 'Ada', rules: 'Stars', tags: [{ name: 'Sabre', star: 3 }] }, '“tags.0.star” isn’t one'],
  [{ ruleSets: [{ rules: STARS }] }, 'A rule set needs a name.'],
])('%j is refused with its cause', (json, cause) => {
  expect(read(json)).toEqual({ refused: expect.stringContaining(cause) });
});

test('an export may carry keys of other programs, and a written character may name its schema', () => {
  const character = sheet(STARS);
  expect(first({ ...character, mood: 'grim' })).toEqual(character);
  expect(first({ $schema: 'brink.schema.json', name: 'Ada', rules: 'Stars' })).not.toHaveProperty('$schema');
});

test('a stray comma is refused with its place', () => {
  expect(parseFile('{ "name": "Ada", "rules": "Stars", }', 'file')).toEqual({ refused: expect.stringContaining('35') });
});

test('a corrected file is recognised by name, and two characters never share an origin', () => {
  const store = openTab(new FakeStorage());
  const { added } = takeInAll(store, [
    accepted(
      read([
        { name: 'Ada', rules: 'Stars' },
        { name: 'Bram', rules: 'Stars' },
      ]),
    ),
  ]);
  expect(new Set([NO_ORIGIN, ...added.map((id) => shown(store, id).origin)]).size).toBe(3);
  expect(takeInAll(store, [accepted(read({ name: 'Ada', rules: 'Forged' }))])).toMatchObject({
    added: [],
    clashes: [{ id: added[0] }],
  });
});

/** `npx vitest run -u written` writes it again. */
test('the published JSON Schema is the one that the reader’s schemas give, and takes what the reader takes', async () => {
  const schema = toJsonSchema(AnyFile, {
    typeMode: 'input',
    // Checks across fields have no form in JSON Schema.
    ignoreActions: ['check'],
    overrideSchema: ({ valibotSchema }) =>
      'bounds' in valibotSchema ? { type: 'integer', ...(valibotSchema.bounds as object) } : undefined,
  });
  await expect(`${JSON.stringify({ title: 'A Brink file', ...schema })}\n`).toMatchFileSnapshot(
    '../../../public/brink.schema.json',
  );
  const isValid = new Ajv().compile(schema);
  const backup = writeFile({
    made: 1,
    characters: PRESETS.map(({ rules }) => ({ changed: 1, character: sheet(rules, MARA) })),
    campaigns: [CHAPEL],
    ruleSets: [GRIM],
  });
  expect([EXAMPLE, JSON.parse(backup), { name: 'Ada', rules: 'Stars' }].map((json) => isValid(json))).toEqual([
    true,
    true,
    true,
  ]);
  const wrong = [
    { name: 'Ada' },
    { rules: 'Stars' },
    { name: 'Ada', rules: 'Stars', stress: 21 },
    [{ name: 'Ada', rules: { dice: 'd7' } }],
  ];
  expect(wrong.map((json) => isValid(json))).toEqual([false, false, false, false]);
});
