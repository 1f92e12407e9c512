import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { precompress } from '../../src/build/precompress.ts';
import { serveSite } from '../../src/server/site.ts';
import { type Running, startBrink } from '../support/brinkProcess.ts';
import { PLAIN_HOST } from '../support/chromium.ts';

/** Brink's production build, and the bare page built by Vite's defaults and served by the same code. */
export const test = base.extend<object, { brink: Running; bareUrl: string }>({
  brink: [
    async ({ browserName: _ }, provide) => {
      const running = await startBrink();
      await provide(running);
      await running.stop();
    },
    { scope: 'worker' },
  ],
  bareUrl: [
    async ({ browserName: _ }, provide) => {
      const outDir = mkdtempSync(join(tmpdir(), 'brink-bare-'));
      const root = fileURLToPath(new URL('bare', import.meta.url));
      await build({ root, configFile: false, logLevel: 'error', plugins: [react(), precompress()], build: { outDir } });
      const server = createServer(serveSite(outDir)).listen(0, '127.0.0.1');
      await once(server, 'listening');
      await provide(`http://${PLAIN_HOST}:${(server.address() as AddressInfo).port}/`);
      server.close();
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker' },
  ],
});
