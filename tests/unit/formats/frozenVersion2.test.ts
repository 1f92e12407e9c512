import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { unpackLink } from '../../../src/formats/link.ts';
import { parseFile } from '../../../src/formats/parseFile.ts';
import { TableDatabase } from '../../../src/server/tableDatabase.ts';
import { loadRuleSets } from '../../../src/storage/ruleSets.ts';
import { campaignIn } from '../../../src/store/campaign.ts';
import { switchLatest } from '../../../src/store/gestures.ts';
import { scratchFolder } from '../../support/brinkProcess.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { LaggingStorage } from '../../support/laggingStorage.ts';
import { idsIn, openTab, shown } from '../../support/tabs.ts';
import { Venue } from '../../support/venue.ts';

const frozen = (name: string) => new URL(`../../fixtures/v2/${name}`, import.meta.url);
const textOf = (name: string) => readFileSync(frozen(name), 'utf8');
const itemsOf = (device: string) => Object.entries<string>(JSON.parse(textOf(`${device}.json`)));
const opened = (link: string) => unpackLink(textOf(link).trim().split('#/view/')[1]);

function frozenDatabase(): TableDatabase {
  const file = join(scratchFolder(), 'tables.sqlite');
  copyFileSync(frozen('tables.sqlite'), file);
  return new TableDatabase(file);
}

describe('what version 2 stored opens whole', () => {
  const { campaigns, ruleSets, ...backup } = JSON.parse(textOf('backup.brink.json'));
  const characters = backup.characters.map(({ character }: { character: object }) => ({ character }));
  const nim = characters.find(({ character }: { character: { name: string } }) => character.name === 'Nim');
  const bySeat = (one: { character: { seat: number } }, other: typeof one) => one.character.seat - other.character.seat;

  test('a backup, with its campaign and rule set', () => {
    expect(parseFile(textOf('backup.brink.json'), 'file')).toMatchObject({ characters, campaigns, ruleSets });
    expect(nim.character).toMatchObject({ stress: 2, traumas: [{ name: 'Cold' }], armourUsed: 1, healing: 2 });
  });

  test('links to a sheet and to a rule set', async () => {
    expect(await opened('link.txt')).toMatchObject({ characters: [nim] });
    expect(await opened('rules-link.txt')).toMatchObject({ ruleSets });
  });

  test('the GM’s browser', () => {
    const storage = new FakeStorage(itemsOf('gm'));
    const state = openTab(storage).state.getState();
    expect(state.problems).toEqual([]);
    expect(Object.values(state.sheets).toSorted(bySeat)).toMatchObject(characters.toSorted(bySeat));
    expect([campaignIn(state)]).toMatchObject(campaigns);
    expect(loadRuleSets(storage)).toMatchObject(ruleSets);
  });

  test('a player’s browser, whose every line can be undone', () => {
    const store = openTab(new FakeStorage(itemsOf('player')));
    const [id] = idsIn(store);
    expect(shown(store, id)).toMatchObject({ ...nim.character, stress: 3 });
    while (switchLatest(store, id, 'undo') === undefined);
    expect(shown(store, id)).toMatchObject({ stress: 7, traumas: [], conditions: [] });
  });

  test('a server database, which takes the action that the player had waiting', () => {
    const database = frozenDatabase();
    const [table] = database.tableIds();
    const held = () => database.seats(table).map(({ journal }) => journal);
    expect(database.table(table)).toMatchObject(ruleSets[0]);
    expect(held().toSorted(bySeat)).toMatchObject([...characters, { character: campaigns[0] }].toSorted(bySeat));

    const venue = new Venue(0, database);
    const storage = new LaggingStorage();
    for (const [key, text] of itemsOf('player')) storage.disk.set(key, text);
    venue.open(storage).resync();
    venue.recover();
    expect(held().find(({ character }) => character.name === 'Nim')?.character).toMatchObject({ stress: 3 });
  });
});
