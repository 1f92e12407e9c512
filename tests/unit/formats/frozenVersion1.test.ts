import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { linkIn, unpackLink } from '../../../src/formats/link.ts';
import { parseFile } from '../../../src/formats/parseFile.ts';
import { TableDatabase } from '../../../src/server/tableDatabase.ts';
import { hashOf } from '../../../src/server/secrets.ts';
import { switchLatest } from '../../../src/store/gestures.ts';
import { scratchFolder } from '../../support/brinkProcess.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { idsIn, openTab, sheetIn, shown } from '../../support/tabs.ts';

const frozen = (name: string) => new URL(`../../fixtures/v1/${name}`, import.meta.url);
const textOf = (name: string) => readFileSync(frozen(name), 'utf8');

describe('what version 1 stored opens whole', () => {
  const {
    hit,
    lastTask,
    lastRoll,
    newCondition: _,
    deathRoll: __,
    ...unchanged
  } = JSON.parse(textOf('character.json'));
  const character = {
    ...unchanged,
    counters: expect.arrayContaining(unchanged.counters.map((counter: object) => expect.objectContaining(counter))),
    lastRoll: { check: lastRoll.check, thrown: lastRoll.thrown },
    requests: expect.arrayContaining([
      { kind: 'hit', id: '', ...hit },
      { kind: 'lastTask', id: '', task: lastTask },
    ]),
  };
  const contents = { made: 1_799_090_000_000, characters: [{ changed: 1_799_080_000_000, character }] };

  test('a browser save, with its history, pending entries, draft and table', () => {
    const store = openTab(new FakeStorage(Object.entries(JSON.parse(textOf('save.json')))));
    const [id] = idsIn(store);
    expect(store.state.getState().problems).toEqual([]);
    expect(shown(store, id)).toMatchObject(character);
    expect(sheetIn(store, id).journal.lines.map(({ text }) => text)).toContainEqual(
      expect.stringContaining('the wight'),
    );
    expect(store.membership).toMatchObject({ role: 'player', seats: [id] });

    expect(switchLatest(store, id, 'undo')).toBeUndefined();
    expect(shown(store, id)).toMatchObject({ ...character, player: '' });
  });

  test('an export', () => {
    expect(parseFile(textOf('export.brink.json'), 'file')).toMatchObject(contents);
  });

  test('a link', async () => {
    expect(await unpackLink(linkIn(textOf('link.txt'))?.replace('#/view/', '') ?? '')).toMatchObject(contents);
  });

  test('a server database, whose keys still let its GM and player in', () => {
    const file = join(scratchFolder(), 'tables.sqlite');
    copyFileSync(frozen('tables.sqlite'), file);
    const database = new TableDatabase(file);
    const table = database.tableWithCode('KQ7M4TXD') ?? '';
    expect(database.table(table)).toMatchObject({ rules: character.rules, claims: [{ member: 'player02' }] });
    expect(database.seats(table)).toMatchObject([{ owner: 'player01', journal: { character } }]);
    expect(database.memberWithKey(hashOf('1'.repeat(64)))).toMatchObject({ table, role: 'gm' });
    expect(database.memberWithKey(hashOf('0'.repeat(64)))).toMatchObject({ table, id: 'player01' });
    database.close();
  });
});
