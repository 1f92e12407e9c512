import type { Server as HttpServer } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { Server, type Socket } from 'socket.io';
import {
  type Admission,
  Entrance,
  Handshake,
  TABLE_LIMITS,
  TABLE_VERSION,
  type ToDevice,
  ToServer,
} from '../formats/messages.ts';
import { validate } from '../formats/validate.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';
import { admit, WRONG_CODE, WRONG_KEY } from './admission.ts';
import { guarded } from './faults.ts';
import { Host } from './host.ts';
import type { Device, ServerContext } from './room.ts';
import type { Member } from './tableDatabase.ts';
import { meterConnections } from './byteMeter.ts';
import { clientOf, isFromOwnPage } from './requestSource.ts';
import { BASE_COST, type Caller, DeviceRateLimit, extraCost, RateLimit, RATES } from './rateLimits.ts';

const VISIT_MS = 10_000;
const SLOW_MS = 10;

/** Hosts tables over Socket.IO. */
export function hostTables(
  http: HttpServer,
  context: Pick<ServerContext, 'database' | 'now' | 'addresses'>,
  publicUrl: string | undefined,
): { io: Server; host: Host } {
  const socketIds = new WeakMap<Device, string>();
  const host = new Host({
    ...context,
    transport: {
      soon: (work) => void setImmediate().then(work),
      // Never to an empty list, which Socket.IO takes to mean everyone.
      broadcast: (devices, message) => {
        const ids = devices.flatMap((device) => socketIds.get(device) ?? []);
        if (ids.length > 0) io.to(ids).emit('message', message);
      },
    },
  });
  const limits = {
    guesses: new RateLimit(RATES.guesses),
    tables: new RateLimit(RATES.tables),
    visits: new RateLimit(RATES.visits),
    connections: new RateLimit(RATES.connections),
    messages: new DeviceRateLimit('messages'),
    work: new DeviceRateLimit('work'),
    bytes: new DeviceRateLimit('bytes'),
  };
  const callerOf = (socket: Socket, { table, id }: Member): Caller => ({
    device: `${table}:${id}`,
    address: clientOf(socket.request, publicUrl),
  });

  async function recognise(socket: Socket): Promise<Member | Refusal | undefined> {
    const tooMany = await limits.connections.spend(clientOf(socket.request, publicUrl));
    if (tooMany) return tooMany;
    const handshake = validate(Handshake, socket.handshake.auth);
    if (isRefusal(handshake) || handshake.version !== TABLE_VERSION) {
      return refuse('This page and the table’s server are different versions of Brink. Reload the page.', 'version');
    }
    const who = handshake.key === undefined ? undefined : host.identify(handshake.key);
    return (who && !isRefusal(who) && (await limits.bytes.spend(callerOf(socket, who), 0))) || who;
  }

  async function answerVisitor(client: string, request: unknown): Promise<Admission | Refusal> {
    const entrance = (await limits.visits.spend(client)) ?? validate(Entrance, request);
    if (isRefusal(entrance)) return entrance;
    // A guess is paid for before it is looked up, or the limit would still tell right codes from wrong ones.
    const limit = entrance.type === 'create' ? limits.tables : limits.guesses;
    const tooMany = await limit.spend(client);
    if (tooMany) return tooMany;
    const answer = admit(host.context.database, entrance, host.context.now());
    if (limit === limits.guesses && answer !== WRONG_CODE && answer !== WRONG_KEY) await limit.refund(client);
    return answer;
  }

  function serveVisitor(socket: Socket): void {
    const timer = setTimeout(() => socket.disconnect(true), VISIT_MS);
    socket.on('disconnect', () => clearTimeout(timer));
    socket.once('enter', (request: unknown, reply: unknown) => {
      if (typeof reply === 'function')
        void guarded(() => answerVisitor(clientOf(socket.request, publicUrl), request)).then((answer) => reply(answer));
    });
  }

  function serveMember(socket: Socket, member: Member): void {
    const who = callerOf(socket, member);
    const meter = meters.get(socket.conn);
    meter?.trust();
    let journalsSent = 0;
    function send(message: ToDevice): void {
      if (message.type === 'journal') journalsSent += JSON.stringify(message.journal).length;
      socket.send(message);
    }
    const device = { member, send, close: (): void => void socket.disconnect(true) };
    socketIds.set(device, socket.id);
    const connection = host.connect(device);

    /** Refusing a message doesn't save reading it, so a device past this limit is hung up on. */
    async function payFor(bytes: number): Promise<boolean> {
      const tooMuch = await limits.bytes.spend(who, bytes);
      if (!tooMuch) return true;
      send({ type: 'notice', text: tooMuch.refused });
      socket.disconnect(true);
      return false;
    }

    async function receive(raw: unknown): Promise<Refusal | undefined> {
      if (!(await payFor(meter?.read() ?? 0))) return undefined;
      const message = (await limits.messages.spend(who, BASE_COST)) ?? validate(ToServer, raw);
      if (isRefusal(message)) return message;
      const tooMany = (await limits.messages.spend(who, extraCost(message))) ?? (await limits.work.spend(who, 0));
      if (tooMany) return tooMany;
      const [before, began] = [journalsSent, host.context.now()];
      connection.receive(message);
      // The limit on messages covers the quick ones.
      const took = host.context.now() - began;
      if (took > SLOW_MS) await limits.work.spend(who, took);
      if (journalsSent > before) await payFor(journalsSent - before);
      return undefined;
    }
    // One at a time, so that a burst of requests can't all be answered before the first is paid for.
    let turn = Promise.resolve();
    socket.on('message', (raw: unknown) => {
      turn = turn.then(async () => {
        const refusal = await receive(raw).catch((error: unknown) => connection.showFault(error));
        if (refusal) send({ type: 'notice', text: refusal.refused });
        // Lets other tables' messages in between those of a burst.
        await setImmediate();
      });
    });
    socket.on('disconnect', () => void guarded(() => connection.end()));
  }

  const io = new Server(http, {
    serveClient: false,

    maxHttpBufferSize: TABLE_LIMITS.messageBytes,
    connectTimeout: VISIT_MS,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    allowRequest: (request, answer) =>
      isFromOwnPage(request, publicUrl) ? answer(null, true) : answer('Foreign origin', false),
  });
  const meters = meterConnections(io, (request) => clientOf(request, publicUrl));
  io.use((socket, next) => {
    void guarded(() => recognise(socket)).then((who) => {
      if (isRefusal(who)) return next(Object.assign(new Error(who.refused), { data: { kind: 'busy', ...who } }));
      socket.data = who;
      return next();
    });
  });
  io.on('connection', (socket) => {
    const member = socket.data as Member | undefined;
    void guarded(() => (member ? serveMember(socket, member) : serveVisitor(socket))).then((fault) => {
      if (fault) socket.send({ type: 'notice', text: fault.refused } satisfies ToDevice).disconnect(true);
    });
  });
  return { io, host };
}
