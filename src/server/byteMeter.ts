import type { IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import type { Server, Socket } from 'socket.io';
import { TABLE_LIMITS } from '../formats/messages.ts';

/** All that the connections from one address may have sent between them and not yet finished. */
const UNFINISHED_PER_ADDRESS = 4 * TABLE_LIMITS.messageBytes;

const unfinished = new Map<string, number>();

/**
 * Counts one connection's bytes as they arrive, and hangs up on too many. Socket.IO itself holds a message in memory
 * until it is whole, with one limit for everyone.
 */
export class ByteMeter {
  readonly #address: string;
  readonly #hangUp: () => void;
  #credit: number = TABLE_LIMITS.visitorBytes;
  #owed = 0;
  #isClosed = false;

  constructor(address: string, hangUp: () => void) {
    this.#address = address;
    this.#hangUp = hangUp;
  }

  /** A polling request's body, or a WebSocket's TCP connection. */
  watch(stream: Readable): void {
    stream.on('data', (chunk: Buffer | string) => {
      if (this.#isClosed) return void stream.destroy();
      const fromAddress = this.#add(Buffer.byteLength(chunk));
      const isAddressOver = fromAddress > UNFINISHED_PER_ADDRESS && this.#owed > TABLE_LIMITS.visitorBytes;
      if (this.#owed <= this.#credit && !isAddressOver) return undefined;
      stream.destroy();
      return this.#hangUp();
    });
  }

  /** For a connection that has shown a key. */
  trust(): void {
    this.#credit = 2 * TABLE_LIMITS.messageBytes;
  }

  /** The bytes that have arrived since the last reading. */
  read(): number {
    const owed = this.#owed;
    this.#add(-owed);
    return owed;
  }

  close(): void {
    this.read();
    this.#isClosed = true;
  }

  #add(bytes: number): number {
    this.#owed += bytes;
    const total = (unfinished.get(this.#address) ?? 0) + bytes;
    if (total > 0) unfinished.set(this.#address, total);
    else unfinished.delete(this.#address);
    return total;
  }
}

/** Gives each of the server's connections a meter. */
export function meterConnections(
  { engine }: Server,
  addressOf: (request: IncomingMessage) => string,
): WeakMap<Socket['conn'], ByteMeter> {
  const meters = new WeakMap<Socket['conn'], ByteMeter>();
  const byId = new Map<string, ByteMeter>();
  engine.on('connection', (connection: Socket['conn']) => {
    const { request, transport } = connection;
    const id = transport.sid;
    const meter = new ByteMeter(addressOf(request), () => connection.close(true));
    meters.set(connection, meter);
    byId.set(id, meter);
    if (transport.name === 'websocket') meter.watch(request.socket);
    connection.once('close', () => {
      meter.close();
      byId.delete(id);
    });
  });
  engine.use((request: IncomingMessage & { _query: { sid?: string } }, _: unknown, next: () => void) => {
    const meter = byId.get(request._query.sid ?? '');
    if (request.headers.upgrade) meter?.watch(request.socket);
    // Reading a GET to its end would close it, and Engine.IO would take that for an abandoned poll.
    else if (request.method === 'POST') meter?.watch(request);
    next();
  });
  return meters;
}
