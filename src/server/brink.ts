#!/usr/bin/env node
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isRefusal } from '../rules/refusal.ts';
import { type Addresses, addressesOf } from './addresses.ts';
import { banner } from './banner.ts';
import { listTables, restoreGm } from './commands.ts';
import { Host } from './host.ts';
import { Ledger } from './ledger.ts';
import { HELP, type Options, readOptions } from './options.ts';
import { serveSite } from './site.ts';
import { hostTables } from './sockets.ts';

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

function openLedger(folder: string): Ledger {
  const file = join(folder, 'tables.sqlite');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return new Ledger(file);
  } catch (error) {
    return fail(
      `can't open ${file}: ${(error as Error).message}\nNothing in it was changed. Choose another folder with --data.`,
    );
  }
}

function serve(options: Options): void {
  const { publicUrl } = options;
  const ledger = openLedger(options.data);
  const server = createServer(serveSite(fileURLToPath(new URL('../dist', import.meta.url))));
  // Asked afresh each time, since a laptop can change network while it runs.
  const addresses = (): Addresses => addressesOf(server.address() as AddressInfo);
  hostTables(
    server,
    new Host({ ledger, now: Date.now, addresses: () => ({ public: publicUrl, network: addresses().network }) }),
    publicUrl,
  );
  server.on('error', (error) => fail(whyNotListening(error, options)));
  server.listen(options.port, options.host, () => console.log(banner(addresses(), options)));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      ledger.close();
      process.exit(0);
    });
  }
}

function run(options: Options): void {
  const { command, data, port, publicUrl } = options;
  if (command.name === 'help') return console.log(HELP);
  if (command.name === 'serve') return serve(options);
  const ledger = openLedger(data);
  const answer =
    command.name === 'gm'
      ? restoreGm(ledger, command.code, publicUrl ?? `http://localhost:${port}/`)
      : listTables(ledger);
  ledger.close();
  return isRefusal(answer) ? fail(answer.refused) : console.log(answer);
}

const options = readOptions(process.argv.slice(2));
if (isRefusal(options)) fail(`${options.refused}\nRun with --help to see the options.`);
run(options);
