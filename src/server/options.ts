import { parseArgs } from 'node:util';
import { type Refusal, refuse } from '../rules/refusal.ts';

const DEFAULT_PORT = 4747;

export const HELP = `Brink: a character sheet built around stress.

Usage: brink [options]        (from a checkout: npm start -- [options])

  --port <number>   Port to serve on (default ${DEFAULT_PORT}). Browsers keep characters per address and port.
  --host <address>  Address to listen on (default: every address of this machine).
  --help            Show this help.
`;

export interface Options {
  port: number;
  host: string | undefined;
  help: boolean;
}

export function readOptions(args: string[]): Options | Refusal {
  try {
    const { values } = parseArgs({
      args,
      options: { port: { type: 'string' }, host: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    });
    const { port = String(DEFAULT_PORT), host, help = false } = values;
    if (!/^\d+$/.test(port) || Number(port) > 65_535)
      return refuse(`--port takes a number up to 65535, not “${port}”.`);
    return { port: Number(port), host, help };
  } catch (error) {
    return refuse((error as Error).message);
  }
}
