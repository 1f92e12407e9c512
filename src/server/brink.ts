#!/usr/bin/env node
import { existsSync, mkdirSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { isRefusal, type Refusal } from '../rules/refusal.ts';
import { type Addresses, addressesOf } from './addresses.ts';
import { banner } from './banner.ts';
import { backUpTables, deleteTable, listTables, restoreGm } from './commands.ts';
import { takeLock, whyNoDatabase } from './sqliteFile.ts';
import { guarded, reportFault } from './faults.ts';
import { TableDatabase } from './tableDatabase.ts';
import { HELP, type Options, readOptions } from './options.ts';
import { serveSite } from './site.ts';
import { hostTables } from './sockets.ts';

const DATABASE = 'tables.sqlite';
const HOUR_MS = 3_600_000;

function fail(message: string): never {
  console.error(`brink: ${message}`);
  process.exit(1);
}

function whyNotListening(error: NodeJS.ErrnoException, { port, host }: Options): string {
  if (error.code === 'EADDRINUSE') {
    return `port ${port} is already in use, perhaps by another Brink. Stop that program, or choose a port with --port.
Browsers keep characters per port, so those saved on port ${port} won't show on another.`;
  }
  return `can't listen on ${host ?? 'this machine'}, port ${port}: ${error.message}`;
}

function orFail<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    return fail(
      `can't use ${file}: ${(error as Error).message}\nPut that right, restore a backup, or choose another folder with --data.`,
    );
  }
}

function startTables(server: Server, options: Options, addresses: () => Addresses): void {
  const { data, publicUrl } = options;
  const file = join(data, DATABASE);
  const lock = orFail(data, () => {
    mkdirSync(data, { recursive: true, mode: 0o700 });
    return takeLock(join(data, 'server.lock'));
  });
  if (!lock) fail(`another Brink is already using ${data}. Stop it, or choose another folder with --data.`);
  const database = orFail(file, () => new TableDatabase(file));
  orFail(file, () => database.sqlite.verify());
  database.sqlite.limitTo(options.diskBytes);

  const { host } = hostTables(
    server,
    { database, now: Date.now, addresses: () => ({ public: publicUrl, network: addresses().network }) },
    publicUrl,
  );
  const expire = (): void => void guarded(() => host.expireTables());
  expire();
  setInterval(expire, HOUR_MS);
  process.once('exit', () => {
    database.close();
    lock.close();
  });
}

function serve(options: Options): void {
  // Where memory is plentiful, Node lets garbage reach three times what is in use, which takes 1,000 tables past 1 GB.
  setFlagsFromString('--heap-growing-percent=200');
  const whyNoTables = whyNoDatabase();
  const server = createServer(serveSite(fileURLToPath(new URL('../dist', import.meta.url)), whyNoTables));
  // Asked afresh each time, since a laptop can change network while it runs.
  const addresses = (): Addresses => addressesOf(server.address() as AddressInfo);
  server.once('error', (error) => fail(whyNotListening(error, options)));
  server.listen(options.port, options.host, () => {
    if (whyNoTables === undefined) startTables(server, options, addresses);
    // Memory changes only after a commit, so carrying on is safe, and one request must never end everyone's evening.
    process.on('uncaughtException', reportFault);
    server.removeAllListeners('error').on('error', reportFault);
    console.log(banner(addresses(), options, whyNoTables));
  });
  // The last two are what closing the terminal sends.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.once(signal, () => process.exit(0));
}

function answer(database: TableDatabase, { command, host = '::', port, publicUrl }: Options): string | Refusal {
  if (command.name === 'backup') return backUpTables(database, command.file);
  if (command.name === 'delete') return deleteTable(database, command.code);
  if (command.name === 'gm')
    return restoreGm(database, command.code, publicUrl ?? addressesOf({ address: host, port, family: '' }).local);
  return listTables(database);
}

function run(options: Options): void {
  if (options.command.name === 'help') return console.log(HELP);
  if (options.command.name === 'serve') return serve(options);
  const file = join(options.data, DATABASE);
  const whyNoTables = whyNoDatabase();
  if (whyNoTables) fail(`live tables are off: ${whyNoTables}.`);
  if (!existsSync(file))
    fail(`there are no tables in ${options.data}: it has no ${DATABASE}. Give the same --data as the server has.`);
  const database = orFail(file, () => new TableDatabase(file));
  const words = orFail(file, () => answer(database, options));
  database.close();
  return isRefusal(words) ? fail(words.refused) : console.log(words);
}

const options = readOptions(process.argv.slice(2));
if (isRefusal(options)) fail(`${options.refused}\nRun with --help to see the options.`);
run(options);
