import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PLAIN_HOST } from './chromium.ts';

export const COMMAND = fileURLToPath(new URL('../../build/brink.js', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'brink-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** An empty folder that lasts as long as this process. */
export function scratchFolder(): string {
  return mkdtempSync(join(scratch, 'folder-'));
}

export interface Running {
  data: string;
  port: number;
  /** The plain-http address that a tablet would use. */
  url: string;
  pid: number;
  output: () => string;
  stop: (signal?: NodeJS.Signals) => Promise<void>;
}

/** Runs the built `brink` command on loopback, on a free port unless one is given. */
export async function startBrink({
  command = COMMAND,
  port = 0,
  data = scratchFolder(),
  args = [] as string[],
  nodeArgs = [] as string[],
} = {}): Promise<Running> {
  const child = spawn(process.execPath, [
    ...nodeArgs,
    command,
    '--host',
    '127.0.0.1',
    '--port',
    String(port),
    '--data',
    data,
    ...args,
  ]);
  const exited = once(child, 'exit');
  let output = '';
  const bound = await new Promise<number>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      output += chunk.toString();
      const [, found] = /127\.0\.0\.1:(\d+)\//.exec(output) ?? [];
      if (found) resolve(Number(found));
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() => reject(new Error(`brink stopped: ${output}`)));
  });
  return {
    data,
    port: bound,
    url: `http://${PLAIN_HOST}:${bound}/`,
    pid: child.pid ?? 0,
    output: () => output,
    async stop(signal) {
      child.kill(signal);
      await exited;
    },
  };
}
