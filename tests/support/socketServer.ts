import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { io, type Socket } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { type Admission, type Entrance, TABLE_VERSION, type ToDevice } from '../../src/formats/messages.ts';
import type { Refusal } from '../../src/rules/refusal.ts';
import { COMBINED } from '../../src/rules/ruleSet.ts';
import { admit } from '../../src/server/admission.ts';
import { TableDatabase } from '../../src/server/tableDatabase.ts';
import { hostTables } from '../../src/server/sockets.ts';
import { accepted } from './characters.ts';

type Told<Type extends ToDevice['type']> = Extract<ToDevice, { type: Type }>;

/** A real socket, and all that it has been told. */
export class Caller {
  readonly socket: Socket;
  readonly heard: ToDevice[] = [];
  /** Undefined once connected, or else why not. */
  readonly greeting: Promise<Refusal | Error | undefined>;
  readonly hungUp: Promise<unknown>;

  constructor(url: string, auth: object, extraHeaders: Record<string, string>) {
    const socket = io(url, { transports: ['websocket'], auth, extraHeaders, forceNew: true, reconnection: false });
    this.socket = socket.on('message', (message: ToDevice) => this.heard.push(message));
    this.hungUp = new Promise((resolve) => socket.on('disconnect', resolve));
    this.greeting = new Promise((resolve) => {
      socket.on('connect', () => resolve(undefined));
      socket.on('connect_error', (error: Error & { data?: Refusal }) => resolve(error.data ?? error));
    });
    onTestFinished(() => void socket.close());
  }

  /** Sends a message, and waits for the next of this type. */
  ask<Type extends ToDevice['type']>(message: unknown, type: Type): Promise<Told<Type>> {
    const { socket } = this;
    return new Promise((resolve) => {
      socket.on('message', function listen(told: ToDevice) {
        if (told.type !== type) return;
        socket.off('message', listen);
        resolve(told as Told<Type>);
      });
      socket.send(message);
    });
  }

  isServed(): Promise<boolean> {
    return this.ask({ type: 'compare', checksums: [] }, 'compared').then(Boolean);
  }
}

/** Hosts tables on loopback until the test ends. */
export async function serveTables(publicUrl?: string, site?: RequestListener) {
  const database = new TableDatabase(':memory:');
  const http = createServer(site);
  const context = { database, now: Date.now, addresses: () => ({ public: publicUrl, network: [] }) };
  const { io: sockets } = hostTables(http, context, publicUrl);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    const closed = sockets.close();
    http.closeAllConnections();
    await closed;
  });
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const call = (auth: object = {}, headers: Record<string, string> = {}): Caller =>
    new Caller(url, { version: TABLE_VERSION, ...auth }, headers);

  return {
    database,
    url,
    call,
    enter: (entrance: Entrance, headers?: Record<string, string>): Promise<Admission | Refusal> =>
      call({}, headers).socket.emitWithAck('enter', entrance),
    /** A new table with its GM and a player connected, made without counting towards any visitor's limit. */
    async table() {
      const { key } = accepted(admit(database, { type: 'create', rules: COMBINED }, 0));
      const id = database.tableIds().at(-1) ?? '';
      const { code } = database.table(id);
      const playerKey = accepted(admit(database, { type: 'join', code }, Date.now())).key;
      const [gm, player] = [call({ key }), call({ key: playerKey })];
      await Promise.all([gm.greeting, player.greeting]);
      return { id, code, key, playerKey, gm, player };
    },
  };
}
