import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { io } from 'socket.io-client';
import { expect, test } from 'vitest';
import { TABLE_VERSION } from '../../src/formats/messages.ts';
import { STARS } from '../../src/rules/ruleSet.ts';
import { scratchFolder, startBrink } from '../support/brinkProcess.ts';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

function run(folder: string, program: string, ...args: string[]): string {
  // Vitest's own NODE_ENV would make the package's build a development one.
  return execFileSync(program, args, { cwd: folder, encoding: 'utf8', env: { ...process.env, NODE_ENV: undefined } });
}

function packed(): string {
  const folder = scratchFolder();
  const name = run(CHECKOUT, 'npm', 'pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1);
  return join(folder, name ?? '');
}

const SOURCES = {
  'the packed tarball': packed,
  'a git URL, which installs the last commit': () => `git+${pathToFileURL(CHECKOUT).href}`,
};

test.each(Object.entries(SOURCES))('%s gives a working brink command outside the checkout', async (_, source) => {
  const project = scratchFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--silent', source());
  const command = join(project, 'node_modules/.bin/brink');
  expect(run(project, command, '--help')).toContain('--port');

  const brink = await startBrink({ command });
  const address = `http://127.0.0.1:${brink.port}/`;
  const socket = io(address, { transports: ['websocket'], auth: { version: TABLE_VERSION } });
  try {
    const worker = await (await fetch(`${address}sw.js`)).text();
    const files = [...worker.matchAll(/url:"([^"]+)"/g)].map(([, file]) => file);
    expect(files).toContain('index.html');
    for (const file of files) expect([file, (await fetch(address + file)).status]).toEqual([file, 200]);

    expect(await socket.emitWithAck('enter', { type: 'create', rules: STARS })).toMatchObject({ role: 'gm' });
    expect(run(project, command, 'tables', '--data', brink.data)).toContain('Stars');
  } finally {
    socket.close();
    await brink.stop();
  }
});
