import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { vi } from 'vitest';
import { scratchFolder } from '../support/brinkProcess.ts';
import { installPackages, onPath } from '../support/debian.ts';
import { startForwarder } from './forwarder.ts';

const LAUNCH_MS = 60_000;
const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'fonts-noto-core'];

export interface WebKit {
  driver: WebDriver;
  /** Every other host that the browser tried to reach. */
  strays: string[];
  stop: () => Promise<void>;
}

function requirePrograms(): void {
  const installed = () => onPath('WebKitWebDriver') && onPath('Xvfb');
  if (!installed()) installPackages(...PACKAGES);
  if (!installed()) throw new Error(`The WebKit tests need Linux, with Debian’s ${PACKAGES.join(', ')}.`);
}

async function firstLine(child: ChildProcess & { stdout: NodeJS.ReadableStream }): Promise<string> {
  for await (const line of createInterface(child.stdout)) return line;
  throw new Error(`${child.spawnfile} stopped before it was ready.`);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKit on a screen of its own. It can reach this loopback port, by any `*.test` name, and nothing else. */
export async function startWebKit(port: number): Promise<WebKit> {
  requirePrograms();
  const strays: string[] = [];
  const forwarder = await startForwarder(port, (host) => strays.push(host));
  const children: ChildProcess[] = [];
  // The browser goes when its screen does.
  const end = () => {
    process.off('exit', end);
    for (const child of children) child.kill();
    forwarder.stop();
  };
  process.once('exit', end);

  try {
    const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1280x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    children.push(screen);
    const env = {
      PATH: process.env.PATH,
      HOME: scratchFolder(),
      LANG: 'C.UTF-8',
      DISPLAY: `:${await firstLine(screen)}`,
      NO_AT_BRIDGE: '1',
      // There is no GPU, and imitating one is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    };
    const driverPort = await freePort();
    const server = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${driverPort}`], {
      env,
      stdio: 'ignore',
    });
    children.push(server);
    const url = `http://127.0.0.1:${driverPort}`;
    await vi.waitFor(() => fetch(`${url}/status`), LAUNCH_MS);

    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({
        browserName: 'MiniBrowser',
        proxy: { proxyType: 'manual', httpProxy: forwarder.address, sslProxy: forwarder.address },
      })
      .build();
    return { driver, strays, stop: () => driver.quit().finally(end) };
  } catch (error) {
    end();
    throw error;
  }
}
