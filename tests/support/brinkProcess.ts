import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { PLAIN_HOST } from './chromium.ts';

export const COMMAND = fileURLToPath(new URL('../../build/brink.js', import.meta.url));

export interface Running {
  port: number;
  /** The plain-http address that a tablet would use. */
  url: string;
  pid: number;
  output: () => string;
  stop: (signal?: NodeJS.Signals) => Promise<void>;
}

/** Runs the built `brink` command on loopback, on a free port unless one is given. */
export async function startBrink({ port = 0, args = [] as string[] } = {}): Promise<Running> {
  const child = spawn(process.execPath, [COMMAND, '--host', '127.0.0.1', '--port', String(port), ...args]);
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
