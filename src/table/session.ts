import type { ToDevice, ToServer } from '../formats/messages.ts';
import type { Refusal } from '../rules/refusal.ts';
import { type SyncedStore, type SyncListener, TableSync } from './tableSync.ts';

export const TICK_MS = 1000;
const TICKS_BETWEEN_COMPARISONS = 20;
/** Ticks that a comparison may go unanswered before the socket is taken for dead. Each death doubles it, so that a slow upload can finish. */
const PATIENCE = { least: 2, most: 32 };

/** What a connection tells the session that it carries. */
export interface ConnectionListener {
  connected(): void;
  /** `refusal` is there when the server answered, and said no. */
  lost(refusal?: Refusal): void;
  message(message: ToDevice): void;
  /** Once every `TICK_MS`. */
  tick(): void;
  /** The page is in view again, perhaps after the device has slept. */
  wake(): void;
}

export interface Connection {
  /** Dropped while there is no connection: the sync sends it again. */
  send(message: ToServer): void;
  /** Gives up on the present connection, which may only look open, and makes another. */
  restart(): void;
  close(): void;
}

export type Connect = (key: string, listener: ConnectionListener) => Connection;

export interface ConnectionState {
  kind: 'connecting' | 'live' | 'behind' | 'away';
  /** Why, when the server answered and said no. */
  refusal?: Refusal;
}

export interface SessionListener extends Omit<SyncListener, 'compared'> {
  state(state: ConnectionState): void;
}

export interface Session {
  sync: TableSync;
  send(message: ToServer): void;
  end(): void;
}

/** Decides when to sync again, and when a connection is dead. */
export function startSession(connect: Connect, key: string, store: SyncedStore, listener: SessionListener): Session {
  let connected = false;
  let isBehind = false;
  let ticksSinceResync = 0;
  let patience = PATIENCE.least;
  let ticksUnanswered: number | undefined;
  let waitingBefore: string[] = [];

  const sync = new TableSync(store, (message) => connection.send(message), {
    ...listener,
    compared: () => report(waitingBefore),
  });

  /** The table is behind if something that was waiting earlier still is. */
  function report(earlier: string[]): void {
    isBehind = sync.isAhead || sync.waiting().some((name) => earlier.includes(name));
    if (sync.waiting().length === 0) patience = PATIENCE.least;
    listener.state({ kind: isBehind ? 'behind' : 'live' });
  }

  function resync(): void {
    ticksSinceResync = 0;
    ticksUnanswered ??= 0;
    sync.resync();
  }

  const connection = connect(key, {
    connected() {
      connected = true;
      waitingBefore = [];
      ticksUnanswered = undefined;
      resync();
    },
    lost(refusal) {
      connected = false;
      listener.state({ kind: 'away', refusal });
    },
    message(message) {
      ticksUnanswered = undefined;
      sync.receive(message);
      if (connected && (isBehind || sync.isAhead)) report(waitingBefore);
    },
    tick() {
      if (!connected) return;
      const waiting = sync.waiting();
      const isStuck = waiting.some((name) => waitingBefore.includes(name));
      waitingBefore = waiting;
      if (isStuck) report(waiting);
      // While a comparison is unanswered, more of the same would only pile up behind it.
      if (ticksUnanswered === undefined) {
        if (isStuck || ++ticksSinceResync >= TICKS_BETWEEN_COMPARISONS) resync();
      } else if (++ticksUnanswered > patience) {
        patience = Math.min(2 * patience, PATIENCE.most);
        connection.restart();
      }
    },
    wake: () => (connected ? resync() : connection.restart()),
  });
  const unsubscribe = store.saved.subscribe(() => connected && sync.push());

  return {
    sync,
    send: (message) => connection.send(message),
    end() {
      connected = false;
      unsubscribe();
      connection.close();
    },
  };
}
