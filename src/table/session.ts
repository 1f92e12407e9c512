import type { ToServer } from '../formats/messages.ts';
import type { Refusal } from '../rules/refusal.ts';
import { type SyncedStore, TableSync, type SyncListener } from './tableSync.ts';
import { connect } from './socket.ts';

const TICK_MS = 1000;
const TICKS_BETWEEN_CHECKS = 20;
/** How long a check may go unanswered before the socket is taken for dead. After sleep, it very likely is. */
const PATIENCE_MS = { usual: 8000, onWaking: 700 };

export interface ConnectionState {
  kind: 'connecting' | 'live' | 'behind' | 'away';
  /** Why, when the server answered and said no. */
  refusal?: Refusal;
}

export interface Session {
  send(message: ToServer): void;
  end(): void;
}

/** Runs a link over a real socket and a real clock. */
export function startSession(
  key: string,
  store: SyncedStore,
  listener: Omit<SyncListener, 'compared'>,
  report: (connection: ConnectionState) => void,
): Session {
  let connected = false;
  let deadline: number | undefined;
  let ticks = 0;
  let waitingBefore: string[] = [];

  let isBehind = false;
  const sync = new TableSync(store, (message) => connection.send(message), {
    ...listener,
    compared: () => lookAtWaiting(waitingBefore),
  });

  /** The table is behind if something that was waiting earlier still is. */
  function lookAtWaiting(earlier: string[]): void {
    isBehind = sync.isAhead || sync.waiting().some((name) => earlier.includes(name));
    report({ kind: isBehind ? 'behind' : 'live' });
  }

  function answered(): void {
    clearTimeout(deadline);
    deadline = undefined;
  }

  function resync(patience: number): void {
    ticks = 0;
    deadline ??= window.setTimeout(() => connection.restart(), patience);
    sync.resync();
  }

  const connection = connect(key, {
    connected() {
      connected = true;
      waitingBefore = [];
      resync(PATIENCE_MS.usual);
    },
    lost(rejection) {
      connected = false;
      answered();
      report({ kind: 'away', refusal: rejection });
    },
    message(message) {
      answered();
      sync.receive(message);
      if (isBehind || sync.isAhead) lookAtWaiting(waitingBefore);
    },
  });

  function tick(): void {
    if (!connected) return;
    const waiting = sync.waiting();
    const stuck = waiting.some((name) => waitingBefore.includes(name));
    waitingBefore = waiting;
    if (stuck) lookAtWaiting(waiting);
    // While a check is unanswered, more of the same would only pile up behind it.
    if (deadline === undefined && (stuck || ++ticks >= TICKS_BETWEEN_CHECKS)) resync(PATIENCE_MS.usual);
  }

  function wake(): void {
    if (document.hidden) return;
    answered();
    if (connected) resync(PATIENCE_MS.onWaking);
    else connection.restart();
  }

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener('visibilitychange', wake, { signal });
  for (const event of ['online', 'offline']) addEventListener(event, () => connection.restart(), { signal });
  const ticker = setInterval(tick, TICK_MS);
  const unsubscribe = store.saved.subscribe(() => connected && sync.push());

  return {
    send: (message) => connection.send(message),
    end() {
      connected = false;
      listening.abort();
      clearInterval(ticker);
      answered();
      unsubscribe();
      connection.close();
    },
  };
}
