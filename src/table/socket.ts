import { io, type Socket } from 'socket.io-client';
import {
  type Admission,
  type Entrance,
  type Rejection,
  TABLE_VERSION,
  type ToDevice,
  type ToServer,
} from '../formats/messages.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';

const ANSWER_MS = 5000;
/** Quick retries for a dropout at the table; slow ones once the laptop has plainly gone home. */
const RETRY = { quickMs: 400, quickForMs: 300_000, slowMs: 5000, blindMs: 30_000 };
/** Browsers allow six requests at once to one host. */
const KNOCKS_AT_ONCE = 5;

export const UNREACHABLE = refuse(
  'Brink’s server can’t be reached. Check that it is running, and that this device is on the same Wi-Fi.',
);

function open(key: string | undefined): Socket {
  return io({
    // Beside the page, which a proxy may serve from a sub-folder.
    path: new URL('socket.io', location.href).pathname,
    transports: ['websocket'],
    auth: { version: TABLE_VERSION, key },
    forceNew: true,
    reconnection: false,
    timeout: ANSWER_MS,
  });
}

/** Socket.IO leaves a WebSocket that is still opening to hang, and Chrome opens no other to that server until it ends. */
function hangUp(socket: Socket): void {
  socket.off().close();
  socket.io.engine.transport.close();
}

function rejectionIn(error: Error): Rejection | undefined {
  return (error as Error & { data?: Rejection }).data;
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
  }).finally(() => hangUp(socket));
}

export interface Listener {
  connected(): void;
  /** `rejection` is there when the server answered, and said no. */
  lost(rejection?: Rejection): void;
  message(message: ToDevice): void;
}

export interface Wire {
  /** Dropped while there is no connection: the link sends it again. */
  send(message: ToServer): void;
  /** Gives up on the present connection, which may only look open, and makes another. */
  restart(): void;
  close(): void;
}

/**
 * Asks the server for a tiny file until told to stop, and reports each answer. Trying sockets instead would be slow:
 * Chrome opens one at a time, and after many failures delays each by up to five seconds.
 */
function knock(since: number, answered: (afterSilence: boolean) => void): () => void {
  let [sent, heard, stopped] = [0, 0, false];
  let timer = window.setTimeout(next, RETRY.quickMs);

  function next(): void {
    const pause = performance.now() - since < RETRY.quickForMs ? RETRY.quickMs : RETRY.slowMs;
    timer = window.setTimeout(next, pause);
    const turn = ++sent;
    fetch('brink.json', { cache: 'no-store', signal: AbortSignal.timeout(KNOCKS_AT_ONCE * pause) }).then(
      ({ status }) => {
        // A proxy answers for a server that is down.
        if (stopped || status >= 500) return;
        const afterSilence = turn > heard + 1;
        heard = Math.max(heard, turn);
        answered(afterSilence);
      },
      () => undefined,
    );
  }

  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}

/** A connection that comes back by itself. Socket.IO's own retries stop at a server's refusal, which here may not last. */
export function connect(key: string, listener: Listener): Wire {
  let socket: Socket | undefined;
  let timer: number | undefined;
  let stopKnocking: (() => void) | undefined;
  let lastHeard = performance.now();

  function reassured(): void {
    stopKnocking?.();
    stopKnocking = undefined;
  }

  /** On a slow network knocks come back in order. One that overtakes another means an outage, which left the socket stalled. */
  function expectAnswer(): void {
    stopKnocking ??= knock(lastHeard, (afterSilence) => afterSilence && restart());
  }

  function close(): void {
    clearTimeout(timer);
    reassured();
    if (socket) hangUp(socket);
  }

  function retry(rejection?: Rejection): void {
    close();
    // Knocks can queue for ever behind downloads that the outage stranded, so a socket is tried now and then as well.
    timer = window.setTimeout(start, rejection ? RETRY.slowMs : RETRY.blindMs);
    if (!rejection) stopKnocking = knock(lastHeard, start);
    listener.lost(rejection);
  }

  function start(): void {
    close();
    socket = open(key)
      .on('connect', () => listener.connected())
      .on('message', (message: ToDevice) => {
        lastHeard = performance.now();
        reassured();
        listener.message(message);
      })
      .on('connect_error', (error) => retry(rejectionIn(error)))
      .on('disconnect', () => retry());
    expectAnswer();
  }

  function restart(): void {
    if (socket?.connected) listener.lost();
    start();
  }

  start();
  return {
    send(message) {
      if (!socket?.connected) return;
      socket.send(message);
      expectAnswer();
    },
    restart,
    close,
  };
}
