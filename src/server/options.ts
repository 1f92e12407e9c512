import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { type Refusal, refuse } from '../rules/refusal.ts';

const DEFAULT_PORT = 4747;
const DEFAULT_DISK_MB = 2000;
const DEFAULT_DATA = envPaths('brink', { suffix: '' }).data;

export const HELP = `Brink: a character sheet built around stress.

Usage: brink [options]              Serve the app and host live tables.
       brink tables [options]       List the tables in the data folder.
       brink gm <code> [options]    Print a link that makes a browser that table's GM.
       brink delete <code>          Delete that table for good. Devices keep their characters.
       brink backup <file>          Copy every table to a new file, even while Brink is running.

From a checkout, write "node build/brink.js" in place of "brink".

  --port <number>     Port to serve on (default ${DEFAULT_PORT}). Browsers keep characters per address and port.
  --host <address>    Address to listen on (default: every address of this machine).
  --data <folder>     Where tables are kept (default ${DEFAULT_DATA}).
  --max-disk <MB>     The most that all tables together may take (default ${DEFAULT_DISK_MB}).
  --public-url <url>  The address that players use, behind a tunnel or proxy.
  --help              Show this help.
`;

export type Command =
  | { name: 'serve' | 'help' | 'tables' }
  | { name: 'gm' | 'delete'; code: string }
  | { name: 'backup'; file: string };

export interface Options {
  command: Command;
  port: number;
  host: string | undefined;
  data: string;
  diskBytes: number;
  publicUrl: string | undefined;
}

function commandOf(words: string[]): Command | undefined {
  const [name, word] = words;
  if (name === undefined) return { name: 'serve' };
  if (name === 'tables' && words.length === 1) return { name };
  if (word === undefined || words.length > 2) return undefined;
  if (name === 'backup') return { name, file: word };
  return name === 'gm' || name === 'delete' ? { name, code: word } : undefined;
}

/** With a closing slash and nothing after it, so that a fragment can be added. */
function baseUrl(text: string): string | undefined {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined;
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/?$/, '/');
}

const TEXT = { type: 'string' } as const;
const FLAGS = {
  port: TEXT,
  host: TEXT,
  data: TEXT,
  'max-disk': TEXT,
  'public-url': TEXT,
  help: { type: 'boolean', short: 'h' },
} as const;

export function readOptions(args: string[]): Options | Refusal {
  try {
    const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
    const {
      port = String(DEFAULT_PORT),
      host,
      data = DEFAULT_DATA,
      'max-disk': disk = String(DEFAULT_DISK_MB),
      'public-url': url,
    } = values;
    const command: Command | undefined = values.help ? { name: 'help' } : commandOf(positionals);
    const publicUrl = url === undefined ? undefined : baseUrl(url);
    if (!command)
      return refuse(
        `“${positionals.join(' ')}” isn't a command. There are “tables”, “gm <code>”, “delete <code>” and “backup <file>”.`,
      );
    if (!/^[1-9]\d{0,6}$/.test(disk)) return refuse(`--max-disk takes a number of megabytes, not “${disk}”.`);
    if (!/^\d+$/.test(port) || Number(port) > 65_535)
      return refuse(`--port takes a number up to 65535, not “${port}”.`);
    if (url !== undefined && !publicUrl)
      return refuse(`--public-url takes a full http or https address, not “${url}”.`);
    return { command, port: Number(port), host, data, diskBytes: Number(disk) * 1_000_000, publicUrl };
  } catch (error) {
    return refuse((error as Error).message);
  }
}
