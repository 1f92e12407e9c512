import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { TABLE_LIMITS } from '../../../src/formats/messages.ts';
import { ByteMeter } from '../../../src/server/byteMeter.ts';
import { serveSite } from '../../../src/server/site.ts';
import { scratchFolder } from '../../support/brinkProcess.ts';
import { Chance } from '../../support/chance.ts';
import { times } from '../../support/journals.ts';
import { mangleText } from '../../support/mangling.ts';
import { serveTables } from '../../support/socketServer.ts';

// Vitest fails the run on any uncaught exception, which in the real server would have ended the process.

async function serveAll() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'assets'));
  for (const name of ['index.html', 'icon.svg', 'assets/a.js', 'assets/a.js.gz'])
    writeFileSync(join(folder, name), 'x'.repeat(50));
  const server = await serveTables(undefined, serveSite(folder));
  return { ...server, port: Number(new URL(server.url).port) };
}

/** Sends these bytes, says no more, and gives whatever comes back before the server closes or falls silent. */
async function exchange(port: number, request: string): Promise<string> {
  const socket = connect(port, '127.0.0.1').setTimeout(200, () => socket.destroy());
  let answer = '';
  socket.on('data', (chunk) => (answer += chunk.toString('latin1'))).on('error', () => {});
  socket.end(request, 'latin1');
  await new Promise((closed) => socket.on('close', closed));
  return answer;
}

test('a range that runs backwards gets the whole file', async () => {
  const response = await fetch(`${(await serveAll()).url}/icon.svg`, { headers: { range: 'bytes=10-5' } });
  expect([response.status, (await response.text()).length]).toEqual([200, 50]);
});

test('no request, however mangled, stops the server', async () => {
  const server = await serveAll();
  const { gm } = await server.table();
  const chance = new Chance(11);
  const ENGINE = '/socket.io/?EIO=4&transport=';
  const PATHS = [
    '/',
    '/icon.svg',
    '/assets',
    '/assets/a.js',
    '/brink.json',
    '/%',
    '/%00',
    '/%ff%fe',
    '//',
    '/..%2f..%2fx',
    '*',
    `/${'a'.repeat(5000)}`,
  ];
  const ENGINE_PATHS = [
    'polling',
    'websocket',
    'webtransport',
    '__proto__',
    'polling&j=0',
    'polling&sid=x',
    'websocket&sid=x',
  ].map((rest) => ENGINE + rest);
  const HEADERS = [
    'Range: bytes=10-5',
    'Range: bytes=-1',
    'Range: bytes=x-',
    'Accept-Encoding: gzip, br',
    'If-None-Match: *',
    'Origin: null',
    'Origin: http://[',
    'Content-Length: 5',
    'Transfer-Encoding: chunked',
    'Expect: 100-continue',
    'Content-Type: application/octet-stream',
    'X-Forwarded-For: ,',
    'Connection: Upgrade\r\nUpgrade: websocket',
    'Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==',
    'Sec-WebSocket-Extensions: ;;',
  ];
  const BODIES = [
    '',
    '40{',
    '42["enter"]',
    '451-["enter",{"_placeholder":true,"num":9}]',
    'b!!!',
    '\u0082\u00ff\u00ff\u00ff',
    '5\r\nhello\r\n0\r\n\r\n',
  ];

  async function anyRequest(): Promise<string> {
    const session =
      chance.below(5) === 0 && /"sid":"([^"]+)"/.exec(await (await fetch(`${server.url}${ENGINE}polling`)).text())?.[1];
    const path = session
      ? `${ENGINE}${chance.pick(['polling', 'websocket'])}&sid=${session}`
      : chance.pick(chance.pick([PATHS, ENGINE_PATHS]));
    const body = chance.pick(BODIES);
    const headers = session ? [`Content-Length: ${body.length}`] : [];
    for (let count = chance.below(4); count > 0; count--) headers.push(chance.pick(HEADERS));
    const whole = [
      `${chance.pick(['GET', 'GET', 'POST', 'HEAD', 'OPTIONS'])} ${path} HTTP/1.1`,
      'Host: gm.test',
      ...headers,
      '',
      body,
    ].join('\r\n');
    return chance.below(4) === 0 ? mangleText(whole, chance) : whole;
  }

  const statuses = new Set<string>();
  for (let round = 0; round < 10; round++) {
    const requests: string[] = [];
    while (requests.length < 120) requests.push(await anyRequest());
    for (const answer of await Promise.all(requests.map((request) => exchange(server.port, request))))
      statuses.add(answer.slice(9, 12));
  }
  expect([...statuses]).toEqual(expect.arrayContaining(['200', '400', '404']));
  expect(await gm.isServed()).toBe(true);
});

test.each(['a WebSocket', 'a poll'])(
  'a visitor is hung up on 20 kB into an unfinished message on %s',
  async (transport) => {
    const server = await serveAll();
    const socket = connect(server.port, '127.0.0.1')
      .on('error', () => {})
      .resume();
    onTestFinished(() => void socket.destroy());
    const size = TABLE_LIMITS.messageBytes - 1;
    if (transport === 'a poll') {
      const [, sid] =
        /"sid":"([^"]+)"/.exec(await (await fetch(`${server.url}/socket.io/?EIO=4&transport=polling`)).text()) ?? [];
      socket.write(
        `POST /socket.io/?EIO=4&transport=polling&sid=${sid} HTTP/1.1\r\nHost: gm.test\r\nContent-Length: ${size}\r\n\r\n`,
      );
    } else {
      socket.write(
        'GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: gm.test\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n',
      );
      socket.write('Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n');
      await once(socket, 'data');
      const frameHeader = Buffer.from([0x81, 0xff, ...times(12, 0)]);
      frameHeader.writeUInt32BE(size, 6);
      socket.write(frameHeader);
    }
    // The wait is shorter than the server's own timeouts, so only the limit can end the connection.
    socket.write('x'.repeat(TABLE_LIMITS.visitorBytes + 1000));
    await expect.poll(() => socket.destroyed, { timeout: 8000 }).toBe(true);
  },
);

test('the devices at one address can’t hold more than a few unfinished messages between them', () => {
  const hungUp: number[] = [];
  const streams = times(6, 0).map((_, index) => {
    const [meter, stream] = [new ByteMeter('192.0.2.1', () => hungUp.push(index)), new PassThrough()];
    onTestFinished(() => meter.close());
    meter.trust();
    meter.watch(stream);
    return stream;
  });
  for (const stream of streams.slice(0, 5)) stream.emit('data', Buffer.alloc(TABLE_LIMITS.messageBytes));
  streams[5].emit('data', Buffer.alloc(200));
  expect(hungUp).toEqual([4]);
});
