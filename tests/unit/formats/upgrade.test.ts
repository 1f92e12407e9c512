import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FORMAT_VERSION, migrate } from '../../../src/formats/migrations/migrate.ts';
import { parseFile } from '../../../src/formats/parseFile.ts';
import { readJournal } from '../../../src/formats/save.ts';
import { startJournal } from '../../../src/journal/journal.ts';
import { Character } from '../../../src/rules/character.ts';
import { activeCounters } from '../../../src/rules/counters.ts';
import { latestRequest } from '../../../src/rules/requests.ts';
import { COMBINED, PRESSURE, RuleSet, STARS } from '../../../src/rules/ruleSet.ts';
import { TableDatabase } from '../../../src/server/tableDatabase.ts';
import { CharacterStore } from '../../../src/store/characterStore.ts';
import { switchLatest } from '../../../src/store/gestures.ts';
import { damage, resist } from '../../support/actions.ts';
import { scratchFolder } from '../../support/brinkProcess.ts';
import { accepted, COMBINED_WITH_RESIST, NINE_BOXES, sheet, STARS_WITH_DEATH_ROLL } from '../../support/characters.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { record } from '../../support/journals.ts';
import { LaggingStorage } from '../../support/laggingStorage.ts';
import { idsIn, openTab, compact, sheetIn, shown } from '../../support/tabs.ts';
import { Venue } from '../../support/venue.ts';

const frozen = (name: string) => new URL(`../../fixtures/v1/evening/${name}`, import.meta.url);
const jsonOf = (name: string) => JSON.parse(readFileSync(frozen(`${name}.json`), 'utf8'));
const SHOWN = jsonOf('shown');
const DEVICES = ['player', 'gm', 'player2'];

/** What the old release's record holds for each of its characters, as this tab shows them. */
function showing(store: CharacterStore, like: { id: string }[]) {
  return like.map(({ id }) => {
    const { character, journal } = sheetIn(store, id);
    const { name, stress: marked, hp, earned, boost } = character;
    return { id, name, stress: marked, hp, earned, boost, history: journal.lines.map(({ text }) => text) };
  });
}

test.each(['alone', ...DEVICES])(
  'what version 1 left in the browser (%s) opens with the same numbers and History',
  (device) => {
    const store = openTab(new FakeStorage(Object.entries(jsonOf(device))));
    expect(store.state.getState().problems).toEqual([]);
    expect(showing(store, SHOWN[device])).toEqual(SHOWN[device]);
  },
);

test('its open hit can still be resisted, and every line undone, after compacting and a reload', () => {
  const storage = new FakeStorage(Object.entries(jsonOf('alone')));
  const [{ id }] = SHOWN.alone;
  compact(openTab(storage), id);
  const store = openTab(storage);
  expect(store.act(id, resist(1, latestRequest(shown(store, id), 'hit')?.id))).toBeUndefined();
  while (switchLatest(store, id, 'undo') === undefined);
  expect(shown(store, id)).toEqual(sheetIn(store, id).journal.base);
});

test('its backup opens', () => {
  const { characters } = accepted(parseFile(readFileSync(frozen('backup.brink.json'), 'utf8'), 'file'));
  expect(characters.map(({ character }) => character.name).toSorted()).toEqual(['Cole', 'Mara', 'Wren']);
});

test('actions that were waiting offline count once, as they would have without the upgrade', () => {
  const file = join(scratchFolder(), 'tables.sqlite');
  copyFileSync(frozen('tables.sqlite'), file);
  const venue = new Venue(0, new TableDatabase(file));
  const pages = DEVICES.map((device) => {
    const storage = new LaggingStorage();
    for (const [key, text] of Object.entries<string>(jsonOf(device))) storage.disk.set(key, text);
    const page = venue.open(storage);
    page.resync();
    venue.deliver();
    return page;
  });
  venue.recover();
  for (const [index, device] of DEVICES.entries()) {
    expect(showing(pages[index].store, SHOWN.afterSync[device])).toEqual(SHOWN.afterSync[device]);
    expect(pages[index].sync.waiting()).toEqual([]);
    expect(idsIn(pages[index].store)).toHaveLength(SHOWN[device].length);
  }
});

test('a step leaves today’s data alone, and a version that never existed is refused', () => {
  const journal = record(startJournal(sheet(COMBINED)), [damage(1)]);
  expect(migrate('journal', journal, FORMAT_VERSION)).toBe(journal);
  expect(readJournal(JSON.stringify({ version: 0, rules: 1, data: journal }))).toHaveProperty('refused');
});

describe('a version 1 character', () => {
  const old = JSON.parse(readFileSync(frozen('backup.brink.json'), 'utf8'));
  function upgraded({ criticals: _, drive: __, attacks: ___, ...rules }: RuleSet, fields: object = {}): Character {
    const character = {
      ...old.characters[0].character,
      rules,
      boxes: 8,
      stress: 0,
      maxHp: 5,
      hp: 5,
      hit: null,
      counters: [],
      ...fields,
    };
    const text = JSON.stringify({ ...old, characters: [{ ...old.characters[0], character }] });
    return accepted(parseFile(text, 'file')).characters[0].character;
  }

  test.each([STARS_WITH_DEATH_ROLL, PRESSURE, COMBINED_WITH_RESIST])(
    'on a preset moves to its new form (%#)',
    (rules) => {
      expect(upgraded(rules).rules).toEqual(rules);
      expect(activeCounters(upgraded(rules)).map(({ name }) => name)).toEqual([rules.attacks ? 'Load' : 'Drive']);
    },
  );

  test('on house rules keeps their settings, and gains nothing', () => {
    expect(upgraded(NINE_BOXES).rules).toEqual({ ...NINE_BOXES, criticals: 0, drive: false });
    expect(activeCounters(upgraded(NINE_BOXES))).toEqual([]);
  });

  test('who kept Drive by hand has that one counter, with its value', () => {
    const own = { id: 'mine', name: 'drive', value: 3, max: 5 };
    expect(activeCounters(upgraded(STARS, { counters: [own] }))).toEqual([{ ...own, role: 'drive' }]);
  });
});
