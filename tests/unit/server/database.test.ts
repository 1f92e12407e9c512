import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { expect, test, vi } from 'vitest';
import { idOf } from '../../../src/journal/entry.ts';
import { startJournal } from '../../../src/journal/journal.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { backUpTables, deleteTable } from '../../../src/server/commands.ts';
import { TableDatabase } from '../../../src/server/tableDatabase.ts';
import { withinTimeLimit } from '../../../src/server/timeLimit.ts';
import { earn, stress } from '../../support/actions.ts';
import { scratchFolder } from '../../support/brinkProcess.ts';
import { journalWithWriters } from '../../support/bulkyJournals.ts';
import { sheet } from '../../support/characters.ts';
import { record, times } from '../../support/journals.ts';
import { idsIn, sheetIn } from '../../support/tabs.ts';
import { seatedTable, Venue } from '../../support/venue.ts';

function onDisk() {
  const file = join(scratchFolder(), 'tables.sqlite');
  return { file, ...seatedTable(new Venue(0, new TableDatabase(file))) };
}

test('a tap adds one small row, however long the history and however many its writers', () => {
  const { venue, gm, ann } = seatedTable();
  const id = 'cccccccccccc';
  const long = record(startJournal(sheet(COMBINED)), times(200, earn(1)));
  ann.say({ type: 'bring', id, journal: { ...long, seen: { ...journalWithWriters(39_000).seen, ...long.seen } } });
  const [whole, rows] = [vi.spyOn(venue.database, 'saveSeat'), vi.spyOn(venue.database, 'addEntries')];
  ann.store.act(id, stress(1));
  venue.deliver();
  expect(whole).not.toHaveBeenCalled();
  expect(rows.mock.calls.map(([, , texts]) => texts.join().length < 200)).toEqual([true]);
  expect(gm.committed(id)).toEqual(sheetIn(gm.store, id).journal);
});

test('rows are gathered into the journal as they pile up, and a restart finds the same sheet', () => {
  const { venue, gm, ann, ada } = seatedTable();
  for (let tap = 0; tap < 450; tap++) {
    ann.store.act(ada, earn(1));
    if (tap % 10 === 0) venue.deliver();
  }
  venue.deliver();
  expect(venue.database.sqlite.all('SELECT 1 FROM entries').length).toBeLessThan(250);
  expect(gm.committed(ada)).toEqual(sheetIn(ann.store, ada).journal);
});

test('a message that takes too long is cut short, and the rest counts when it is sent again', () => {
  const { venue, gm, ann, ada } = seatedTable();
  ann.disconnect();
  for (let tap = 0; tap < 6; tap++) ann.store.act(ada, earn(1));
  venue.host.context.now = () => (venue.now += 40);
  ann.resync();
  venue.deliver();
  expect(gm.committed(ada)?.character.earned).toBe(3);
  venue.recover();
  expect(gm.committed(ada)?.character.earned).toBe(6);
});

test('work that never ends is given up', () => {
  expect(
    withinTimeLimit(() => {
      for (;;);
    }),
  ).toBeUndefined();
  expect(withinTimeLimit(() => 7)).toBe(7);
});

test('after another program has held the lock, writes work again', () => {
  const { file, venue, gm, ann, ada } = onDisk();
  const other = new Libsql(file);
  other.exec('BEGIN IMMEDIATE');
  expect(() => gm.say({ type: 'changeCode' })).toThrow('locked');
  other.exec('COMMIT');
  ann.store.act(ada, earn(1));
  venue.deliver();
  expect(gm.committed(ada)?.character.earned).toBe(1);
});

test('a full disk is named as the cause, and writes work again once there is room', () => {
  const { venue, gm, ann, ada } = onDisk();
  venue.database.sqlite.limitTo(4096);
  ann.store.act(ada, { type: 'writeNote', id: 'log', text: 'x'.repeat(10_000) });
  vi.spyOn(console, 'error').mockReturnValueOnce();
  venue.deliver();
  for (const page of [ann, gm]) expect(page.notices).toEqual([expect.stringContaining('its disk is full')]);
  venue.database.sqlite.limitTo(10_000_000);
  venue.recover();
  expect(gm.committed(ada)?.character.notes).toHaveLength(1);
});

test('a backup made during play holds every action, and is refused beside a killed server’s log', () => {
  const { file, venue, ann, ada } = onDisk();
  ann.store.act(ada, earn(5));
  venue.deliver();
  const copy = join(scratchFolder(), 'tables.sqlite');
  expect(backUpTables(venue.database, copy)).toContain('Copied 1 table');
  expect(backUpTables(venue.database, copy)).toHaveProperty('refused');

  const restored = join(scratchFolder(), 'tables.sqlite');
  copyFileSync(copy, restored);
  copyFileSync(`${file}-wal`, `${restored}-wal`);
  expect(() => new TableDatabase(restored)).toThrow('left over from another copy');
  expect(readFileSync(restored)).toEqual(readFileSync(copy));
  venue.restart(new TableDatabase(copy));
  expect(ann.committed(ada)?.character.earned).toBe(5);
});

test('a partly damaged database is found out', () => {
  const { file, venue } = onDisk();
  venue.database.close();
  writeFileSync(file, readFileSync(file).fill(7, 7 * 4096, 8 * 4096));
  expect(() => new TableDatabase(file).sqlite.verify()).toThrow(/damaged|malformed/);
});

test('a table that was never played at expires, and one that was doesn’t', () => {
  const { venue, gm, ann, ada } = seatedTable();
  ann.store.act(ada, earn(1));
  const unplayed = seatedTable(venue);
  const { code } = gm;
  venue.restart();
  venue.host.expireTables();
  expect(unplayed.gm.code).not.toBe('');
  venue.now += 31 * 86_400_000;
  venue.host.expireTables();
  expect(venue.database.tableIds()).toEqual([venue.database.tableWithCode(code)]);
});

test('devices at a table that the host deletes are told, and keep their characters', () => {
  const { venue, gm, ann, ada } = seatedTable();
  expect(deleteTable(venue.database, gm.code)).toContain('Deleted');
  venue.recover();
  expect([ann.notices, idsIn(ann.store)]).toEqual([[expect.stringContaining('host deleted the table')], [ada]]);
});

/** Two tables on one server, each with a tap that has arrived and waits for its commit. */
function twoTaps() {
  const venue = new Venue();
  const tables = [seatedTable(venue), seatedTable(venue)];
  const waiting: (() => void)[] = (venue.waitingCommits = []);
  for (const { ann, ada } of tables) ann.store.act(ada, earn(1));
  venue.deliver();
  const commit = () => {
    for (const work of waiting.splice(0)) work();
    venue.deliver();
  };
  return { venue, tables, commit };
}

test('taps at different tables share a commit, and nobody hears of one before it', () => {
  const { venue, tables, commit } = twoTaps();
  const earned = () =>
    tables.map(({ gm, ada }) =>
      [gm.committed(ada), sheetIn(gm.store, ada).journal].map((journal) => journal?.character.earned),
    );
  expect(earned()).toEqual([
    [0, 0],
    [0, 0],
  ]);
  const exec = vi.spyOn(Libsql.prototype, 'exec');
  commit();
  expect(exec.mock.calls).toEqual([['BEGIN IMMEDIATE'], ['COMMIT']]);
  exec.mockRestore();
  expect(earned()).toEqual([
    [1, 1],
    [1, 1],
  ]);
  expect(venue.pages.flatMap((page) => page.sync.waiting())).toEqual([]);
});

test('a tap that can’t be saved fails alone, though it shared a commit', () => {
  const {
    venue,
    tables: [deleted, other],
    commit,
  } = twoTaps();
  venue.database.deleteTable(deleted.gm.tableId);
  vi.spyOn(console, 'error').mockReturnValueOnce();
  commit();
  expect(deleted.ann.notices).toEqual([expect.stringContaining('The server couldn’t do that')]);
  expect(other.ann.notices).toEqual([]);
  expect(other.gm.committed(other.ada)?.character.earned).toBe(1);
});

test('a waiting tap is committed before the table takes another, or empties', () => {
  const {
    venue,
    tables: [busy, emptied],
  } = twoTaps();
  busy.gm.store.act(busy.ada, earn(2));
  venue.deliver();
  expect(busy.gm.committed(busy.ada)?.character.earned).toBe(1);
  for (const page of [emptied.gm, emptied.ann, emptied.bob]) page.disconnect();
  expect(emptied.gm.committed(emptied.ada)?.character.earned).toBe(1);
});

test('lines that have left the server’s memory are still undone, stored and sent', () => {
  const { venue, gm, ann, ada } = seatedTable();
  ann.store.act(ada, earn(50));
  const [first] = sheetIn(ann.store, ada).journal.lines;
  for (const action of times(60, earn(1))) ann.store.act(ada, action);
  venue.deliver();
  ann.store.act(ada, { type: 'undo', target: idOf(first) });
  venue.deliver();
  const { journal } = sheetIn(ann.store, ada);
  expect(journal.character.earned).toBe(60);
  expect(gm.committed(ada)).toEqual(journal);
  const laptop = venue.open();
  laptop.enter({ type: 'resume', key: gm.store.membership?.key ?? '' });
  venue.deliver();
  expect(sheetIn(laptop.store, ada).journal).toEqual(journal);
});

test('a device that is a few lines behind is sent only those', () => {
  const { venue, gm, ann, ada } = seatedTable();
  for (const [taps, sent] of [
    [3, 'entries'],
    [40, 'journal'],
  ] as const) {
    gm.disconnect();
    for (const action of times(taps, earn(1))) ann.store.act(ada, action);
    venue.deliver();
    gm.heard.length = 0;
    gm.resync();
    venue.deliver();
    expect(
      gm.heard.map((text) => JSON.parse(text).type).filter((type) => ['entries', 'journal'].includes(type)),
    ).toEqual([sent]);
    expect(sheetIn(gm.store, ada).journal).toEqual(gm.committed(ada));
  }
});
