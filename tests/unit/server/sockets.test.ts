import { expect, onTestFinished, test, vi } from 'vitest';
import { startJournal } from '../../../src/journal/journal.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { earn, stress } from '../../support/actions.ts';
import { wordyJournal } from '../../support/bulkyJournals.ts';
import { sheet } from '../../support/characters.ts';
import { serveTables } from '../../support/socketServer.ts';

const id = 'aaaaaaaaaaaa';
const BRING = { type: 'bring', id, journal: startJournal(sheet(COMBINED)) };
const tap = (action: unknown) => ({
  type: 'entries',
  now: 0,
  entries: [{ id, entry: { writer: 'annannan', seq: 1, at: 0, action } }],
});

function quietLog() {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  return log;
}

function fullDisk(): never {
  throw Object.assign(new Error('The disk is full.'), { code: 'SQLITE_FULL' });
}

test.each([
  [null, 'Expected Object'],
  [{ type: 'becomeGm' }, 'At “type”'],
  [tap(stress(100)), 'An amount must be a whole number from 1 to 99'],
  [tap({ type: 'win' }), 'not an action Brink knows'],
  [{ ...BRING, id: '__proto__' }, 'A character id is 12'],
  [{ ...BRING, journal: startJournal(sheet(COMBINED, { stress: 19 })) }, 'Stress is 19'],
])('a message that breaks its schema is refused in words, and the next is served (%#)', async (message, words) => {
  const { player } = await (await serveTables()).table();
  expect((await player.ask(message, 'notice')).text).toContain(words);
  expect(await player.isServed()).toBe(true);
});

test('a visitor’s request is checked too, and a visitor’s table messages go unanswered', async () => {
  const visitor = (await serveTables()).call();
  visitor.socket.send({ type: 'compare', checksums: [] });
  expect(await visitor.socket.emitWithAck('enter', { type: 'create' })).toEqual({ refused: '“rules” is missing.' });
  expect(visitor.heard).toEqual([]);
});

test('another version is told to reload, and an unknown key that it is unknown', async () => {
  const server = await serveTables();
  const { key } = await server.table();
  expect(await server.call({ key, version: '0.0' }).greeting).toEqual({
    kind: 'version',
    refused: expect.stringContaining('Reload'),
  });
  expect(await server.call({ key: 'wrong' }).greeting).toMatchObject({ kind: 'unknown' });
});

test('a socket from a foreign origin is refused, even with the GM’s key', async () => {
  const server = await serveTables('https://brink.example/');
  const { key } = await server.table();
  const from = (origin: string) => server.call({ key }, { origin }).greeting;
  expect(await from('https://elsewhere.example')).toBeInstanceOf(Error);
  expect([await from(server.url), await from('https://brink.example')]).toEqual([undefined, undefined]);
});

test('a removed player is told, and hung up on', async () => {
  const { gm, player } = await (await serveTables()).table();
  const { view } = await gm.ask({ type: 'compare', checksums: [] }, 'view');
  gm.socket.send({ type: 'removePlayer', member: view.players[0].member });
  await player.hungUp;
  expect(player.heard.at(-1)).toMatchObject({ type: 'closed' });
});

test('a legal journal of over 1 MB reaches the GM whole', async () => {
  const { gm, player } = await (await serveTables()).table();
  const journal = wordyJournal();
  expect(Buffer.byteLength(JSON.stringify(journal))).toBeGreaterThan(1_000_000);
  await player.ask({ ...BRING, journal }, 'journal');
  const told = await gm.ask({ type: 'compare', checksums: [] }, 'journal');
  expect(told.journal.character).toEqual(journal.character);
});

test('an entry that the database fails to write is never acknowledged, and counts once when sent again', async () => {
  const server = await serveTables();
  const { id: table, playerKey, gm, player } = await server.table();
  const log = quietLog();
  await player.ask(BRING, 'journal');
  const save = server.database.addEntries.bind(server.database);
  vi.spyOn(server.database, 'addEntries').mockImplementationOnce((...write) => save(...write) && fullDisk());

  expect((await player.ask(tap(earn(5)), 'notice')).text).toContain('its disk is full');
  expect((await gm.ask({ type: 'compare', checksums: [] }, 'journal')).journal.lines).toEqual([]);
  expect([...gm.heard, ...player.heard].filter(({ type }) => type === 'entries')).toEqual([]);
  expect(server.database.seats(table)[0].journal.lines).toEqual([]);
  expect(gm.heard).toContainEqual({ type: 'notice', text: expect.stringContaining('its disk is full') });
  expect(log.mock.calls.join()).toContain('The disk is full.');
  expect(log.mock.calls.join()).not.toContain(playerKey);

  await player.ask(tap(earn(5)), 'entries');
  expect(server.database.seats(table)[0].journal.character.earned).toBe(5);
});

test('a player whose arrival the database fails to write isn’t left looking live', async () => {
  const server = await serveTables();
  const { playerKey, gm, player } = await server.table();
  quietLog();
  vi.spyOn(server.database, 'markSeen').mockImplementationOnce(fullDisk);
  await server.call({ key: playerKey }).hungUp;
  player.socket.close();
  await expect.poll(() => gm.heard.at(-1)).toMatchObject({ view: { players: [{ live: false }] } });
});
