import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { TABLE_VERSION, type ToDevice, type ToServer } from '../../src/formats/messages.ts';
import { idOf } from '../../src/journal/entry.ts';
import { nextChecksum } from '../../src/journal/journal.ts';
import { RATES } from '../../src/server/rateLimits.ts';
import { erase, stress } from '../support/actions.ts';
import { Chance } from '../support/chance.ts';

const TAP_EVERY_MS = 5000;
/** A minute and a half, since the server's memory takes a minute to reach its peak. */
const TAPS_EACH = 18;
const TAPS_PER_COMPARE = 4;

export interface Guest {
  table: string;
  key: string;
  isGm: boolean;
  /** The mark of each character that this device holds. */
  checksums: Record<string, number>;
}

export interface Evening {
  /** From each player's tap to its arrival on the GM's device. */
  delays: number[];
  /** Taps that never arrived, and refusals. */
  faults: string[];
}

function arrive(port: number, guest: Guest, index: number): Promise<Socket> {
  // Each source address stays within the server's limit on connections.
  const source = { localAddress: `127.0.0.${1 + Math.floor(index / RATES.connections.points)}` };
  const auth = { version: TABLE_VERSION, key: guest.key, table: guest.table };
  const socket = io(`http://127.0.0.1:${port}`, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    auth,
    ...source,
  });
  return new Promise((resolve, reject) => socket.on('connect', () => resolve(socket)).on('connect_error', reject));
}

/** Every device taps every five seconds and checks its marks every twenty, as a page would. */
export async function playEvening(port: number, guests: Guest[]): Promise<Evening> {
  const chance = new Chance(1);
  const evening: Evening = { delays: [], faults: [] };
  const tapped = new Map<string, number>();
  const sockets: Socket[] = [];
  for (const [index, guest] of guests.entries()) sockets.push(await arrive(port, guest, index));

  async function play(guest: Guest, index: number): Promise<void> {
    const socket = sockets[index];
    const checksums = { ...guest.checksums };
    const [id, writer] = [chance.pick(Object.keys(checksums)), chance.id(8)];
    const send = (message: ToServer): void => void socket.send(message);
    socket.on('message', (message: ToDevice) => {
      if (message.type === 'notice') evening.faults.push(message.text);
      if (message.type === 'journal') checksums[message.id] = message.journal.mark;
      if (message.type !== 'entries') return;
      for (const { id: sheet, from, entries } of message.sheets) {
        const names = entries.map(idOf);
        if (checksums[sheet] === from) checksums[sheet] = nextChecksum(from, `${names.join(';')};`);
        for (const name of names) {
          const since = tapped.get(name);
          if (since !== undefined && guest.isGm && tapped.delete(name)) evening.delays.push(performance.now() - since);
        }
      }
    });
    await sleep(chance.below(TAP_EVERY_MS));
    for (let seq = 1; seq <= TAPS_EACH; seq++) {
      if (seq > 1) await sleep(TAP_EVERY_MS);
      if ((index + seq) % TAPS_PER_COMPARE === 0)
        send({ type: 'compare', checksums: Object.entries(checksums).map(([held, mark]) => ({ id: held, mark })) });
      const entry = { writer, seq, at: Date.now(), action: seq % 2 ? stress(2) : erase(2) };
      if (!guest.isGm) tapped.set(idOf(entry), performance.now());
      send({ type: 'entries', now: entry.at, entries: [{ id, entry }] });
    }
  }

  await Promise.all(guests.map(play));
  for (let waited = 0; tapped.size > 0 && waited < 20_000; waited += 100) await sleep(100);

  for (const socket of sockets) socket.close();
  evening.faults.push(...[...tapped.keys()].map((name) => `${name} never arrived.`));
  return evening;
}
