import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { WATCHDOG } from './watchdog.ts';

export interface Forwarder {
  port: number;
  stop: () => void;
}

const ignore = () => undefined;

async function* addWatchdog(page: AsyncIterable<Buffer>): AsyncGenerator<string> {
  yield (await text(page)).replace('<head>', '<head><script src="/watchdog.js"></script>');
}

/**
 * A proxy that makes every `*.test` name mean this port on loopback, so that the browser sees the plain-http origin that
 * tablets see. A request for anywhere else is dropped and reported. WebDriver has no way to run a script before the
 * page's own, so this also adds the watchdog to the page.
 */
export async function startForwarder(port: number, onStray: (host: string) => void): Promise<Forwarder> {
  const home = { host: '127.0.0.1', port };
  const isHome = (host = '') => {
    const matches = host.endsWith(`.test:${port}`);
    if (!matches) onStray(host);
    return matches;
  };

  const server = createServer((request, response) => {
    const { url = '', method, headers } = request;
    if (!isHome(headers.host)) return void response.destroy();
    const { pathname, search } = new URL(url);
    if (pathname === '/watchdog.js') return void response.setHeader('Content-Type', 'text/javascript').end(WATCHDOG);
    const isPage = pathname === '/';
    const options = { ...home, path: pathname + search, method, headers: isPage ? {} : headers, agent: false };
    const onward = forward(options, (answer) => {
      const { 'content-length': _, ...kept } = answer.headers;
      response.writeHead(answer.statusCode ?? 502, kept);
      if (isPage) pipeline(answer, addWatchdog, response, ignore);
      else pipeline(answer, response, ignore);
    });
    request.pipe(onward).on('error', () => response.destroy());
  });

  server.on('upgrade', ({ url = '', headers }, browser) => {
    if (!isHome(headers.host)) return void browser.destroy();
    const { pathname, search } = new URL(url);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    const brink = connect(home);
    brink.write(`GET ${pathname}${search} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(browser, brink, browser, ignore);
  });

  // Firefox asks for a tunnel to carry a WebSocket.
  server.on('connect', ({ url }, browser) => {
    if (!isHome(url)) return void browser.destroy();
    browser.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(browser, connect(home), browser, ignore);
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    stop: () => server.close().closeAllConnections(),
  };
}
