import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STARS } from '../../src/rules/ruleSet.ts';
import { COMMAND, scratchFolder, startBrink } from '../support/brinkProcess.ts';
import { newTable } from '../support/newTable.ts';
import { expect, test } from './fixtures.ts';
import { SheetPage } from './sheetPage.ts';

/** For runs that should end by themselves. Were one to serve instead, it would be on loopback, and be stopped. */
function run(...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, '--host', '127.0.0.1', ...args], { encoding: 'utf8', timeout: 30_000 });
}

test('--help lists the options and serves nothing', () => {
  const { status, stdout } = run('--help');
  expect(status).toBe(0);
  for (const option of ['--port', '--host', '--help']) expect(stdout).toContain(option);
});

test('--host and --port set the address, which is printed with a QR code', async ({ request }) => {
  const first = await startBrink();
  await first.stop();
  const brink = await startBrink({ port: first.port });
  try {
    const address = `http://127.0.0.1:${first.port}/`;
    expect(brink.output()).toContain(address);
    await expect.poll(brink.output).toMatch(/Other devices can’t reach this address[^]*[█▀▄]{7}/);
    const response = await request.get(address);
    expect(await response.text()).toContain('<title>Brink</title>');
    expect(response.headers()['content-security-policy']).toContain("default-src 'none'");
  } finally {
    await brink.stop();
  }
});

test('a busy port is a clear error, never a move to another', ({ laptop }) => {
  const { port } = laptop.running;
  const { status, stdout, stderr } = run('--port', String(port));
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(`port ${port} is already in use`);
});

test('a bad option is refused in words, with a pointer to --help', () => {
  const { status, stderr } = run('--port', 'eighty');
  expect(status).toBe(1);
  expect(stderr).toContain('--port takes a number up to 65535, not “eighty”.');
  expect(stderr).toContain('Run with --help');
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a second server on one data folder is refused, until the first has gone, however it went', async () => {
  const first = await startBrink();
  const { status, stderr } = run('--port', '0', '--data', first.data);
  await first.stop('SIGKILL');
  expect([status, stderr]).toEqual([1, expect.stringContaining('another Brink is already using')]);
  await (await startBrink({ data: first.data })).stop();
});

test('closing the terminal leaves the whole database in one file', async () => {
  const brink = await startBrink();
  await newTable(brink.port, STARS);
  await brink.stop('SIGHUP');
  expect(readdirSync(brink.data).filter((name) => name.startsWith('tables'))).toEqual(['tables.sqlite']);
  expect(run('tables', '--data', brink.data).stdout).toContain('Stars');
});

test('a database that can’t be written to is refused', async () => {
  const brink = await startBrink();
  await brink.stop();
  // File modes don't stop root. Byte 18 of the header does: SQLite only reads a file whose write format it doesn't know.
  const file = join(brink.data, 'tables.sqlite');
  writeFileSync(file, readFileSync(file).fill(3, 18, 19));
  const { status, stderr } = run('--port', '0', '--data', brink.data);
  expect([status, stderr]).toEqual([1, expect.stringContaining('readonly')]);
});

test('the host can list, back up and delete tables while the server runs, and gets a GM link for its --host', async () => {
  const brink = await startBrink();
  try {
    await newTable(brink.port, STARS);
    const command = (...words: string[]) => run(...words, '--data', brink.data).stdout;
    const code = command('tables').slice(0, 9);
    expect(command('gm', code)).toContain('http://127.0.0.1:4747/#/gm/');
    const restored = scratchFolder();
    expect(command('backup', join(restored, 'tables.sqlite'))).toContain('Copied 1 table');
    expect(command('delete', code)).toContain('Deleted');
    expect([command('tables'), run('tables', '--data', restored).stdout]).toEqual([
      expect.stringContaining('no tables'),
      expect.stringContaining(code),
    ]);
    await newTable(brink.port, STARS);
  } finally {
    await brink.stop();
  }
});

test('a mistyped data folder is an error, and isn’t created', () => {
  const typo = join(scratchFolder(), 'typo');
  expect(run('tables', '--data', typo)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('there are no tables in'),
  });
  expect(existsSync(typo)).toBe(false);
});

test('a machine that libsql has no build for serves the sheet, and says why tables are off', async ({ browser }) => {
  const nodeArgs = ['--import', 'data:text/javascript,Object.defineProperty(process,"arch",{value:"mips"})'];
  expect(spawnSync(process.execPath, [...nodeArgs, COMMAND, '--help']).status).toBe(0);
  const brink = await startBrink({ nodeArgs });
  const tablet = new SheetPage(await browser.newPage({ baseURL: brink.url }));
  try {
    await expect.poll(brink.output).toContain('Live tables are off');
    await tablet.page.goto('./');
    await tablet.tap('Run a table');
    await expect(tablet.dialog).toContainText('libsql, has no build for this machine');
  } finally {
    await tablet.page.close();
    await brink.stop();
  }
});
