import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Browser, expect, type Page } from '@playwright/test';
import { Server } from 'socket.io';
import type { io } from 'socket.io-client';
import { codeIn, TablePage } from '../browser/tablePage.ts';
import { PLAIN_HOST } from '../support/chromium.ts';
import { startForwarder } from '../support/forwarder.ts';
import { median, percentile, report } from './report.ts';
import { test } from './sites.ts';
import { centreOf, openTablet } from './stopwatch.ts';

const TAPS = 100;
/** Of uneven lengths, so that they end at different points between retries. The last outlasts the wait for a dead socket. */
const OUTAGES_MS = [2100, 3250, 12_400];

// Every browser is on this machine, so `Date.now()` is one clock for them all.

async function openDevice(browser: Browser, url: string): Promise<TablePage> {
  return new TablePage((await openTablet(browser, url)).page);
}

async function seatMara(browser: Browser, gmUrl: string, playerUrl: string) {
  const [gm, mara] = [await openDevice(browser, gmUrl), await openDevice(browser, playerUrl)];
  await gm.page.setViewportSize({ width: 1366, height: 768 });
  await gm.page.goto(`${gmUrl}#/party`);
  await gm.tap('Start a table');
  await mara.joinWith(`${playerUrl}#/join/${codeIn(await gm.field('Join link').inputValue())}`, { name: 'Mara' });
  await gm.cardShows('Mara', { stress: 0 });
  return { gm, mara };
}

/** Notes when the page next has a changed bubble, and when the frame that holds it has been drawn. */
async function watchTrack(page: Page): Promise<() => Promise<{ arrived: number; drawn: number }>> {
  const watch = await page.evaluateHandle(() => ({
    done: new Promise<{ arrived: number; drawn: number }>((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        const arrived = Date.now();
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve({ arrived, drawn: Date.now() });
        requestAnimationFrame(() => channel.port2.postMessage(null));
      });
      observer.observe(document, { subtree: true, attributeFilter: ['aria-checked'] });
    }),
  }));
  return () => watch.evaluate(({ done }) => done);
}

async function timeDelivery(from: Page, spot: [number, number], to: Page) {
  const tap = await from.evaluateHandle(() => ({
    at: new Promise<number>((resolve) =>
      addEventListener('click', () => resolve(Date.now()), { capture: true, once: true }),
    ),
  }));
  const seen = await watchTrack(to);
  await from.touchscreen.tap(...spot);
  // Asking the pages at once would compete with the delivery for the processor.
  await from.waitForTimeout(80);
  const [{ arrived, drawn }, start] = [await seen(), await tap.evaluate(({ at }) => at)];
  return { arrived: arrived - start, drawn: drawn - start };
}

/** Two pages that pass a tap through Socket.IO and do nothing else. */
async function openRelay(browser: Browser) {
  const http = createServer((_, response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .end(
        '<meta name="viewport" content="width=device-width"><script src="/socket.io/socket.io.min.js"></script><button>0</button>',
      ),
  );
  const relay = new Server(http);
  relay.on('connection', (socket) => socket.on('tap', () => socket.broadcast.emit('tap')));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const url = `http://${PLAIN_HOST}:${(http.address() as AddressInfo).port}/`;
  const [{ page: from }, { page: to }] = [await openTablet(browser, url), await openTablet(browser, url)];
  for (const page of [from, to]) {
    await page.goto(url);
    await page.evaluate(() => {
      const socket = (window as unknown as { io: typeof io }).io({ transports: ['websocket'] });
      const [button] = document.getElementsByTagName('button');
      button.onclick = () => socket.emit('tap');
      socket.on('tap', () => (button.textContent = button.ariaChecked = String(button.ariaChecked !== 'true')));
      return new Promise<void>((resolve) => socket.on('connect', resolve));
    });
  }
  return { from, to, spot: await centreOf(from.getByRole('button')), close: () => void relay.close() };
}

test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));

test('a player’s tap on the GM’s screen', async ({ browser, brink }) => {
  const { gm, mara } = await seatMara(browser, brink.url, brink.url);
  const relay = await openRelay(browser);
  const spots = [await centreOf(mara.bubble(5)), await centreOf(mara.bubble(2))];
  const [ours, bare]: Awaited<ReturnType<typeof timeDelivery>>[][] = [[], []];
  for (let tap = 0; tap < TAPS; tap++) {
    ours.push(await timeDelivery(mara.page, spots[tap % 2], gm.page));
    bare.push(await timeDelivery(relay.from, relay.spot, relay.to));
  }
  relay.close();
  await gm.cardShows('Mara', { stress: 2 });

  for (const [what, samples, target] of [
    ['A tap drawn on the GM’s screen', ours, 50],
    ['  a bare Socket.IO relay', bare, undefined],
  ] as const) {
    const drawn = samples.map((sample) => sample.drawn);
    const arrived = percentile(
      samples.map((sample) => sample.arrived),
      0.95,
    );
    report(
      `${what}, 95th percentile`,
      percentile(drawn, 0.95),
      'ms',
      target,
      `median ${median(drawn)} ms; in the page by ${arrived} ms`,
    );
  }
});

for (const [how, label] of [
  ['offline', 'the device knew it was offline'],
  ['refusing', 'connections were refused'],
  ['silently', 'everything was silently dropped'],
] as const) {
  test(`back in step: ${label}`, async ({ browser, brink }) => {
    const wifi = await startForwarder(brink.port);
    const { gm, mara } = await seatMara(browser, brink.url, wifi.url);

    const context = mara.page.context();
    const times: number[] = [];
    for (const outage of OUTAGES_MS) {
      if (how !== 'offline') await wifi.settle();
      await (how === 'offline' ? context.setOffline(true) : wifi.cut(how));
      await mara.tap('Take 1 stress');
      const seen = await watchTrack(gm.page);
      await mara.page.waitForTimeout(outage);
      await expect(mara.connection).toContainText('1 action to send');
      const start = Date.now();
      await (how === 'offline' ? context.setOffline(false) : wifi.mend());
      const { drawn } = await seen();
      await mara.isInStep();
      times.push(drawn - start);
    }
    wifi.close();
    await gm.cardShows('Mara', { stress: OUTAGES_MS.length });
    report(`Back in step, ${label}`, Math.max(...times), 'ms', 1000, `the worst of ${times.join(', ')}`);
  });
}
