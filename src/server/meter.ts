import type { Socket } from 'socket.io';
import { TABLE_LIMITS } from '../formats/messages.ts';

/** So that empty packets aren't free. */
const PACKET_OVERHEAD = 100;

/** Counts what arrives on a connection before it is parsed, and hangs up on one that runs too far into debt. */
export class Meter {
  #credit: number = TABLE_LIMITS.visitorBytes;
  #owed = 0;

  constructor(wire: Socket['conn']) {
    wire.on('packet', ({ type, data = '' }: { type: string; data?: string | Buffer }) => {
      if (type !== 'message') return;
      this.#owed += Buffer.byteLength(data) + PACKET_OVERHEAD;
      if (this.#owed <= this.#credit) return;
      wire.removeAllListeners('data');
      wire.close(true);
    });
  }

  /** For a connection that has shown a key. */
  trust(): void {
    this.#credit = 2 * TABLE_LIMITS.messageBytes;
  }

  /** The bytes that have arrived since the last reading. */
  read(): number {
    const owed = this.#owed;
    this.#owed = 0;
    return owed;
  }
}
