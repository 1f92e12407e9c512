import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { PLAIN_HOST } from './chromium.ts';

export const LOGIN = { username: 'table', password: 'placeholder' };

/**
 * A proxy on loopback that no WebSocket gets through, in one of the two ways that Safari's fail: the upgrade hangs with
 * no answer, or it is asked for the password that every other request has sent.
 */
export async function startPollingProxy(port: number, fault: 'stalls upgrades' | 'wants a password') {
  const upgrades: Socket[] = [];
  const CHALLENGE = 'Basic realm="Brink"';
  const server = createServer((request, response) => {
    const { url: path, method, headers } = request;
    if (
      fault === 'wants a password' &&
      headers.authorization !== `Basic ${btoa(`${LOGIN.username}:${LOGIN.password}`)}`
    )
      return void response.writeHead(401, { 'WWW-Authenticate': CHALLENGE }).end();
    const upstream = forward({ host: '127.0.0.1', port, path, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    response.on('close', () => upstream.destroy());
    request.pipe(upstream.on('error', () => response.destroy()));
  });
  server.on('upgrade', (_, socket: Socket) => {
    upgrades.push(socket.on('error', () => {}));
    if (fault === 'wants a password') socket.end('HTTP/1.1 401 Unauthorized\r\n\r\n');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://${PLAIN_HOST}:${(server.address() as AddressInfo).port}/`,
    upgrades,
    close(): void {
      server.close().closeAllConnections();
      for (const socket of upgrades) socket.destroy();
    },
  };
}
