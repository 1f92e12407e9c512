import { expect, test } from 'vitest';
import { readOptions } from '../../../src/server/options.ts';

test.each([
  [[], { command: { name: 'serve' }, port: 4747, host: undefined, publicUrl: undefined }],
  [['--port', '0', '--host', '127.0.0.1', '--data', 'here'], { port: 0, host: '127.0.0.1', data: 'here' }],
  [['--public-url', 'https://brink.example/game?x#y'], { publicUrl: 'https://brink.example/game/' }],
  [['tables'], { command: { name: 'tables' } }],
  [['gm', 'ABCD-EFGH'], { command: { name: 'gm', code: 'ABCD-EFGH' } }],
  [['gm', '-h'], { command: { name: 'help' } }],
])('%j means %j', (args, options) => {
  expect(readOptions(args)).toMatchObject(options);
});

test.each([
  [['--port', '65536'], '--port takes a number up to 65535'],
  [['--port', '80a'], '--port takes a number'],
  [['--public-url', 'brink.example'], 'full http or https address'],
  [['--port'], '--port'],
  [['--prot', '80'], '--prot'],
  [['serve'], 'serve'],
  [['gm'], "isn't a command"],
  [['tables', 'all'], "isn't a command"],
  [['--colour'], '--colour'],
])('%j is refused with “%s”', (args, words) => {
  expect(readOptions(args)).toEqual({ refused: expect.stringContaining(words) });
});
