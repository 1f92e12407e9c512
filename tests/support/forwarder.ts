import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { PLAIN_HOST } from './chromium.ts';

export type Cut = 'refusing' | 'silently';

/** Stands in for the Wi-Fi between one device and a port on loopback. No connection outlives a cut. */
export async function startForwarder(port: number) {
  const sockets = new Set<Socket>();
  let outage: Cut | undefined;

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
    if (outage) sever(device);
    else device.pipe(keep(connect({ port, host: '127.0.0.1', noDelay: true }))).pipe(device);
  }).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');

  return {
    url: `http://${PLAIN_HOST}:${(server.address() as AddressInfo).port}/`,
    cut(how: Cut): void {
      outage = how;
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
