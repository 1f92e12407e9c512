import { io, type Socket } from 'socket.io-client';
import { type Admission, type Entrance, TABLE_VERSION, type ToDevice } from '../formats/messages.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { type Connection, type ConnectionListener, TICK_MS } from './session.ts';

const ANSWER_MS = 4000;
/** Quick retries for a dropout at the table; slow ones once the laptop has plainly gone home. */
const RETRY = { quickMs: 400, quickTries: 500, slowMs: 5000 };
/** Longer than the server holds a poll. A request that an outage has stranded would keep one of the browser's six connections. */
const REQUEST_MS = 25_000;

export const UNREACHABLE = refuse(
  'Brink’s server can’t be reached. Check that it is running, and that this device is on the same Wi-Fi.',
);

/**
 * It starts by polling, and moves to a WebSocket only once one has answered. Safari can leave a WebSocket to a local
 * address hanging, and sends no proxy password on one.
 */
function open(key: string | undefined): Socket {
  return io({
    // Beside the page, which a proxy may serve from a sub-folder.
    path: new URL('socket.io', location.href).pathname,
    auth: { version: TABLE_VERSION, key },
    forceNew: true,
    // A visitor makes one request and leaves.
    upgrade: key !== undefined,
    reconnection: key !== undefined,
    reconnectionDelay: RETRY.quickMs,
    reconnectionDelayMax: RETRY.quickMs,
    timeout: ANSWER_MS,
    requestTimeout: REQUEST_MS,
  });
}

function rejectionIn(error: Error): Refusal | undefined {
  return (error as Error & { data?: Refusal }).data;
}

/** Asks for a key: to a new table, by a code, or by a GM's link. */
export function enter(entrance: Entrance): Promise<Admission | Refusal> {
  const socket = open(undefined);
  return new Promise<Admission | Refusal>((resolve) => {
    socket.on('connect_error', (error) => resolve(rejectionIn(error) ? refuse(error.message) : UNREACHABLE));
    socket
      .timeout(2 * ANSWER_MS)
      .emit('enter', entrance, (error: Error | null, answer: Admission | Refusal) =>
        resolve(error ? UNREACHABLE : answer),
      );
  }).finally(() => socket.close());
}

/** A connection over Socket.IO and the browser's clock, which comes back by itself. */
export function connect(key: string, listener: ConnectionListener): Connection {
  const socket = open(key);
  let timer: number | undefined;

  function restart(): void {
    socket.disconnect().connect();
  }

  function lost(rejection?: Refusal): void {
    clearTimeout(timer);
    // Socket.IO's own retries stop when the server refuses or hangs up, which here may not last.
    if (!socket.active) timer = window.setTimeout(() => socket.active || restart(), RETRY.slowMs);
    listener.lost(rejection);
  }

  socket
    .on('connect', () => {
      socket.io.reconnectionDelayMax(RETRY.quickMs);
      listener.connected();
    })
    .on('message', (message: ToDevice) => listener.message(message))
    .on('connect_error', (error) => lost(rejectionIn(error)))
    .on('disconnect', () => lost());
  socket.io.on(
    'reconnect_attempt',
    (tries) => tries === RETRY.quickTries && socket.io.reconnectionDelayMax(RETRY.slowMs),
  );

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener('visibilitychange', () => document.hidden || listener.wake(), { signal });
  for (const event of ['online', 'offline']) addEventListener(event, restart, { signal });
  const ticker = setInterval(() => listener.tick(), TICK_MS);

  return {
    send(message) {
      if (socket.connected) socket.send(message);
    },
    restart,
    close() {
      listening.abort();
      clearInterval(ticker);
      clearTimeout(timer);
      socket.off().disconnect();
    },
  };
}
