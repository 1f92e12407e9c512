import { expect, test } from 'vitest';
import { TABLE_LIMITS } from '../../../src/formats/messages.ts';
import { writeJournal } from '../../../src/formats/save.ts';
import { type Journal, startJournal } from '../../../src/journal/journal.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { admit } from '../../../src/server/admission.ts';
import { paddedJournal, wordyJournal } from '../../support/bulkyJournals.ts';
import { earn } from '../../support/actions.ts';
import { sheet } from '../../support/characters.ts';
import { type Caller, serveTables } from '../../support/socketServer.ts';

const BLANK = startJournal(sheet(COMBINED));
const idFor = (index: number): string => String(index).padStart(12, '0');

async function seat(caller: Caller, count: number, journal: Journal, first: number = 0): Promise<void> {
  for (let index = first; index < first + count; index++)
    await caller.ask({ type: 'bring', id: idFor(index), journal }, 'journal');
}

async function whyNotSeated(caller: Caller, journal: Journal): Promise<string | undefined> {
  return (await caller.ask({ type: 'bring', id: 'onetoomany00', journal }, 'unseat')).turnedDown;
}

function taps(count: number, writer: string = 'newcomer') {
  const entries = Array.from({ length: count }, (_, index) => ({
    id: idFor(0),
    entry: { writer, seq: index + 1, at: 0, action: earn(1) },
  }));
  return { type: 'entries', now: 0, entries };
}

test('a player’s characters are capped, then a table’s, and other tables carry on', async () => {
  const server = await serveTables();
  const [{ gm, player }, other] = [await server.table(), await server.table()];
  const { seats, seatsPerPlayer } = TABLE_LIMITS;
  await seat(player, seatsPerPlayer, BLANK);
  expect(await whyNotSeated(player, BLANK)).toContain(`up to ${seatsPerPlayer} characters`);
  await gm.isServed();
  await seat(gm, seats - seatsPerPlayer, { ...BLANK, character: { ...BLANK.character, seat: 2 } }, seatsPerPlayer);
  expect(await whyNotSeated(gm, BLANK)).toContain(`up to ${seats} characters`);
  await seat(other.player, 1, BLANK);
  expect(server.database.seats(other.id)).toHaveLength(1);
});

test('a player’s text is capped, then a table’s, and play goes on at it', async () => {
  const { gm, player } = await (await serveTables()).table();
  const journal = paddedJournal(360_000);
  await seat(player, 2, journal);
  expect(await whyNotSeated(player, journal)).toContain('One player’s characters hold too much text');
  await gm.isServed();
  await seat(gm, 3, journal, 2);
  expect(await whyNotSeated(gm, journal)).toContain('This table’s characters hold too much text');
  expect((await player.ask(taps(1), 'entries')).sheets).toHaveLength(1);
});

test('the largest legal sheet has a seat, and all that one player can bring fits a third of the smallest browser', async () => {
  const { player } = await (await serveTables()).table();
  const journal = wordyJournal();
  const stored = writeJournal(journal).length;
  const most = Math.floor(TABLE_LIMITS.playerText / stored);
  expect(most).toBeGreaterThan(0);
  await seat(player, most, journal);
  expect(await whyNotSeated(player, journal)).toContain('One player’s characters hold too much text');
  expect(most * stored).toBeLessThan(2_500_000 / 3);
});

test('play can’t take a player past their share either', async () => {
  const { player } = await (await serveTables()).table();
  await seat(player, 1, BLANK);
  await seat(player, 1, paddedJournal(TABLE_LIMITS.playerText - 5000), 1);
  expect((await player.ask(taps(200), 'notice')).text).toContain('One player’s characters hold too much text');
});

test('a journal with no sequence numbers to spare can be neither brought nor restored', async () => {
  const { player } = await (await serveTables()).table();
  const journal = { ...BLANK, seen: { annannan: 1_000_000_000 } };
  await seat(player, 1, BLANK);
  expect(await whyNotSeated(player, journal)).toContain('history is too large');
  expect((await player.ask({ type: 'restore', id: idFor(0), journal }, 'notice')).text).toContain(
    'history is too large',
  );
});

test('a nearly full server takes no new table or large sheet, and ordinary play goes on', async () => {
  const server = await serveTables();
  const [{ player }, large] = [await server.table(), await server.table()];
  await seat(player, 1, BLANK);
  await seat(large.gm, 2, paddedJournal(700_000));
  server.database.sqlite.limitTo(1_700_000);
  expect(await server.enter({ type: 'create', rules: COMBINED })).toEqual({
    refused: expect.stringContaining('no disk space'),
  });
  expect(await whyNotSeated(large.gm, BLANK)).toContain('nearly full');
  expect((await player.ask(taps(100), 'entries')).sheets[0].entries).toHaveLength(100);
});

test('the entries in one message are capped', async () => {
  const { player } = await (await serveTables()).table();
  const { entriesPerMessage } = TABLE_LIMITS;
  await seat(player, 1, BLANK);
  expect((await player.ask(taps(entriesPerMessage + 1), 'notice')).text).toContain(
    `up to ${entriesPerMessage} entries`,
  );
  expect((await player.ask(taps(entriesPerMessage), 'entries')).sheets[0].entries).toHaveLength(entriesPerMessage);
});

test('a table’s players are capped, and another table still takes them', async () => {
  const server = await serveTables();
  const [{ code }, other] = [await server.table(), await server.table()];
  for (let count = 1; count < TABLE_LIMITS.players; count++) admit(server.database, { type: 'join', code }, Date.now());
  expect(await server.enter({ type: 'join', code })).toEqual({
    refused: expect.stringContaining('This table is full'),
  });
  expect(await server.enter({ type: 'join', code: other.code })).toMatchObject({ role: 'player' });
});

test('a device’s tabs are capped, and other devices still connect', async () => {
  const server = await serveTables();
  const { key, playerKey } = await server.table();
  for (let count = 1; count < TABLE_LIMITS.tabsPerDevice; count++)
    expect(await server.call({ key: playerKey }).greeting).toBeUndefined();
  expect(await server.call({ key: playerKey }).greeting).toEqual({
    kind: 'busy',
    refused: expect.stringContaining('too many tabs'),
  });
  expect(await server.call({ key }).greeting).toBeUndefined();
});

test('a server’s tables are capped, and those that it has carry on', async () => {
  const server = await serveTables();
  const { id, code } = await server.table();
  const table = server.database.table(id);
  for (let count = 1; count < TABLE_LIMITS.tables; count++)
    server.database.saveTable({ ...table, id: `t${count}`, code: `c${count}` });
  expect(await server.enter({ type: 'create', rules: COMBINED })).toEqual({
    refused: expect.stringContaining('This server is full'),
  });
  expect(await server.enter({ type: 'join', code })).toMatchObject({ role: 'player' });
});

test('a table remembers only its latest thousand departures', async () => {
  const server = await serveTables();
  const { id } = await server.table();
  for (let index = 0; index <= 1000; index++) {
    server.database.saveSeat(id, { id: idFor(index), owner: null, journal: BLANK });
    server.database.releaseSeat(id, idFor(index));
  }
  expect([0, 1, 1000].map((index) => server.database.wasReleased(id, idFor(index)))).toEqual([false, true, true]);
});
