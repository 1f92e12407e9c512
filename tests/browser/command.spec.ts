import { spawnSync } from 'node:child_process';
import { COMMAND, startBrink } from '../support/brinkProcess.ts';
import { expect, test } from './fixtures.ts';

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

test('a busy port is a clear error, never a move to another', ({ brink }) => {
  const { status, stdout, stderr } = run('--port', String(brink.port));
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(`port ${brink.port} is already in use`);
});

for (const [args, reason] of [
  [['--port', 'eighty'], '--port takes a number up to 65535, not “eighty”.'],
  [['--port', '65536'], '--port takes a number up to 65535'],
  [['--port'], '--port'],
  [['--prot', '80'], '--prot'],
  [['serve'], 'serve'],
] as const) {
  test(`“${args.join(' ')}” is refused in words, with a pointer to --help`, () => {
    const { status, stderr } = run(...args);
    expect(status).toBe(1);
    expect(stderr).toContain(reason);
    expect(stderr).toContain('Run with --help');
    expect(stderr).not.toMatch(/^\s+at /m);
  });
}
