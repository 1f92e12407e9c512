import type { IncomingMessage } from 'node:http';
import { expect, test } from 'vitest';
import { clientOf, isFromOwnPage } from '../../../src/server/requestSource.ts';

const PUBLIC = 'https://brink.example/game/';
const request = (headers: object, remoteAddress?: string) =>
  ({ headers, socket: { remoteAddress } }) as IncomingMessage;

test.each([
  [undefined, true],
  ['http://gm.test:4747', true],
  ['https://brink.example', true],
  ['http://brink.example', false],
  ['http://gm.test:4748', false],
  ['http://gm.test.elsewhere.example:4747', false],
  ['null', false],
])('whether the origin %s is the server’s own is %s', (origin, isOwn) => {
  expect(isFromOwnPage(request({ origin, host: 'gm.test:4747' }), PUBLIC)).toBe(isOwn);
});

test.each([
  { peer: '127.0.0.1', publicUrl: PUBLIC, client: '192.0.2.2' },
  { peer: '::ffff:127.0.0.1', publicUrl: PUBLIC, client: '192.0.2.2' },
  { peer: '127.0.0.1', publicUrl: undefined, client: '127.0.0.1' },
  { peer: '192.0.2.9', publicUrl: PUBLIC, client: '192.0.2.9' },
])(
  'a forwarded request from $peer counts against $client when the public address is $publicUrl',
  ({ peer, publicUrl, client }) => {
    expect(clientOf(request({ 'x-forwarded-for': '192.0.2.1, 192.0.2.2' }, peer), publicUrl)).toBe(client);
  },
);
