#!/usr/bin/env node
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { isRefusal } from '../rules/refusal.ts';
import { addressesOf } from './addresses.ts';
import { banner } from './banner.ts';
import { HELP, type Options, readOptions } from './options.ts';
import { serveSite } from './site.ts';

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

function serve(options: Options): void {
  const server = createServer(serveSite(fileURLToPath(new URL('../dist', import.meta.url))));
  server.on('error', (error) => fail(whyNotListening(error, options)));
  server.listen(options.port, options.host, () => console.log(banner(addressesOf(server.address() as AddressInfo))));
}

const options = readOptions(process.argv.slice(2));
if (isRefusal(options)) fail(`${options.refused}\nRun with --help to see the options.`);
if (options.help) console.log(HELP);
else serve(options);
