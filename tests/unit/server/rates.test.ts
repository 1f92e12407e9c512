import { beforeEach, expect, test, vi } from 'vitest';
import { TABLE_LIMITS } from '../../../src/formats/messages.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { WRONG_CODE } from '../../../src/server/admission.ts';
import { BASE_COST, RATES } from '../../../src/server/rateLimits.ts';
import { paddedJournal } from '../../support/bulkyJournals.ts';
import { serveTables } from '../../support/socketServer.ts';

const PROXIED = 'https://brink.example/';
const NEIGHBOUR = { 'x-forwarded-for': '127.0.0.2' };
const CHECK = { type: 'compare', checksums: [] };
const CREATE = { type: 'create', rules: COMBINED } as const;

// The clock stands still, so that a slow machine can't outlast a limit's window.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  return () => vi.useRealTimers();
});

function repeat<Result>(count: number, work: () => Promise<Result>): Promise<Result[]> {
  return Promise.all(Array.from({ length: count }, work));
}

const tooMany = (rate: keyof typeof RATES) => expect.stringContaining(RATES[rate].tooMany);

test('after too many wrong codes even the right one is refused, for that address and for a while', async () => {
  const server = await serveTables(PROXIED);
  const { code, player } = await server.table();
  const { points, duration } = RATES.guesses;
  for (let guess = 0; guess < points; guess++)
    expect(await server.enter({ type: 'join', code: 'WRONG' })).toEqual(WRONG_CODE);
  expect(await server.enter({ type: 'join', code })).toEqual({ refused: tooMany('guesses') });
  expect(await server.enter({ type: 'resume', key: 'wrong' })).toEqual({ refused: tooMany('guesses') });
  expect(await server.enter({ type: 'join', code }, NEIGHBOUR)).toMatchObject({ role: 'player' });
  expect(await player.isServed()).toBe(true);
  vi.setSystemTime(Date.now() + duration * 1000 + 1);
  expect(await server.enter({ type: 'join', code })).toMatchObject({ role: 'player' });
});

test('right codes aren’t guesses, and run only into the limit on visits', async () => {
  const server = await serveTables(PROXIED);
  const { code, playerKey: key } = await server.table();
  for (let visit = 0; visit < RATES.visits.points; visit++)
    expect(await server.enter({ type: 'join', code, key })).toMatchObject({ key });
  expect(await server.enter({ type: 'join', code, key })).toEqual({ refused: tooMany('visits') });
  expect(await server.enter({ type: 'join', code, key }, NEIGHBOUR)).toMatchObject({ key });
});

test('new tables are limited for each address', async () => {
  const server = await serveTables(PROXIED);
  await repeat(RATES.tables.points, () => server.enter(CREATE));
  expect(await server.enter(CREATE)).toEqual({ refused: tooMany('tables') });
  expect(server.database.tableIds()).toHaveLength(RATES.tables.points);
  expect(await server.enter(CREATE, NEIGHBOUR)).toMatchObject({ role: 'gm' });
});

test('connections are limited for each address, and those already made carry on', async () => {
  const server = await serveTables(PROXIED);
  const { key, gm } = await server.table();
  for (let made = 0; made < RATES.connections.points; made += 50)
    await repeat(50, () => server.call({ key: 'wrong' }).greeting);
  expect(await server.call({ key }).greeting).toEqual({ kind: 'busy', refused: tooMany('connections') });
  expect(await server.call({ key }, NEIGHBOUR).greeting).toBeUndefined();
  expect(await gm.isServed()).toBe(true);
});

test('too many messages are refused for that device alone, and only for a while', async () => {
  const server = await serveTables();
  const [{ gm, player }, other] = [await server.table(), await server.table()];
  for (let sent = 0; sent < RATES.messages.points / BASE_COST; sent++) player.socket.send(CHECK);
  expect((await player.ask(CHECK, 'notice')).text).toEqual(tooMany('messages'));
  expect([await gm.isServed(), await other.player.isServed()]).toEqual([true, true]);
  vi.setSystemTime(Date.now() + RATES.messages.duration * 1000 + 1);
  expect(await player.isServed()).toBe(true);
});

test.each(['sends', 'asks for'])('a device that %s too much data is told, and kept out for a while', async (way) => {
  const server = await serveTables();
  const { gm, player, playerKey: key } = await server.table();
  const size = 700_000;
  await player.ask({ type: 'bring', id: 'aaaaaaaaaaaa', journal: paddedJournal(size) }, 'journal');
  for (let sent = 0; sent < RATES.bytes.points; sent += size)
    player.socket.send(way === 'sends' ? { type: 'claim', id: 'aaaaaaaaaaaa', padding: 'x'.repeat(size) } : CHECK);
  await player.hungUp;
  expect(player.heard.at(-1)).toEqual({ type: 'notice', text: tooMany('bytes') });
  expect(await server.call({ key }).greeting).toEqual({ kind: 'busy', refused: tooMany('bytes') });
  expect(await gm.isServed()).toBe(true);
  vi.setSystemTime(Date.now() + RATES.bytes.duration * 1000 + 1);
  expect(await server.call({ key }).greeting).toBeUndefined();
});

test('an outsize message ends that connection alone, and a visitor’s limit is far lower', async () => {
  const server = await serveTables();
  const { id, gm, player } = await server.table();
  const visitor = server.call();
  await visitor.greeting;
  visitor.socket.emit('enter', { ...CREATE, padding: 'x'.repeat(TABLE_LIMITS.visitorBytes) }, () => {});
  player.socket.send('x'.repeat(TABLE_LIMITS.messageBytes));
  await Promise.all([visitor.hungUp, player.hungUp]);
  expect(server.database.tableIds()).toEqual([id]);
  expect(await gm.isServed()).toBe(true);
});
