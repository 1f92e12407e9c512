import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { PLAIN_HOST } from './chromium.ts';

export type Cut = 'refusing' | 'silently';

/** Stands in for the Wi-Fi between one device and a port on loopback. No connection outlives a cut. */
export async function startForwarder(port: number) {
  const sockets = new Set<Socket>();
  let outage: Cut | undefined;
  let webSocket: Socket[] | undefined;

  function keep(socket: Socket): Socket {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  }

  function sever(socket: Socket): void {
    if (outage === 'silently') socket.unpipe().resume();
    else socket.destroy();
  }

  const server = createServer({ noDelay: true }, (device) => {
    keep(device);
    if (outage) return sever(device);
    const upstream = keep(connect({ port, host: '127.0.0.1', noDelay: true }));
    device.pipe(upstream).pipe(device);
    let frames = 0;
    // Only WebSocket frames start with a high bit. Engine.IO's first is a probe, and its second ends the move.
    device.on('data', ([first = 0]: Buffer) => first > 127 && ++frames === 2 && (webSocket = [device, upstream]));
  }).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');

  return {
    url: `http://${PLAIN_HOST}:${(server.address() as AddressInfo).port}/`,
    /** As in mid-evening: the page has moved to a WebSocket, and its idle HTTP connections have been closed. */
    async settle(): Promise<void> {
      while (!webSocket) await sleep(20);
      for (const socket of sockets) if (!webSocket.includes(socket)) socket.destroy();
    },
    cut(how: Cut): void {
      outage = how;
      webSocket = undefined;
      sockets.forEach(sever);
    },
    mend(): void {
      outage = undefined;
    },
    close(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
