import type { Browser, CDPSession, Locator, Page } from '@playwright/test';
import type { FakeStorage } from '../support/fakeStorage.ts';

export interface Tablet {
  page: Page;
  devtools: CDPSession;
  close: () => Promise<void>;
}

interface Conditions {
  storage?: FakeStorage;
  slowCpu?: boolean;
  slowNetwork?: boolean;
}

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Runs in the page: notes when the frame that first shows a stress bubble has been drawn. */
function watchForTrack(): void {
  const drawn = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[aria-label="Stress 1"]')) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now());
        channel.port2.postMessage(null);
      });
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  Object.assign(window, { trackDrawn: drawn });
}

export async function openTablet(
  browser: Browser,
  url: string,
  { storage, slowCpu, slowNetwork }: Conditions = {},
): Promise<Tablet> {
  const localStorage = [...(storage?.items ?? [])].map(([name, value]) => ({ name, value }));
  const context = await browser.newContext({
    viewport: { width: 820, height: 1180 },
    hasTouch: true,
    isMobile: true,
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
  });
  const page = await context.newPage();
  page.setDefaultTimeout(10_000);
  await page.addInitScript(watchForTrack);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  if (slowNetwork) await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  if (slowCpu) await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return { page, devtools, close: () => context.close() };
}

/** Milliseconds from the start of navigation to a drawn, tappable track, and the bytes that had arrived by then. */
export async function timeLoad({ page }: Tablet, url: string): Promise<{ ms: number; bytes: number }> {
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(async () => {
    const ms = await (window as unknown as { trackDrawn: Promise<number> }).trackDrawn;
    const requests = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
    const begun = (requests as PerformanceResourceTiming[]).filter((request) => request.startTime < ms);
    return { ms, bytes: begun.reduce((total, request) => total + request.encodedBodySize, 0) };
  });
}

/** Long enough for later parts to arrive, and for storage to settle. */
export async function quiet({ page }: Tablet): Promise<void> {
  await page.waitForTimeout(4200);
}

export async function centreOf(target: Locator): Promise<[number, number]> {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error('The target is not on the screen.');
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** All main-thread work per tap, drawing included, over a run of real touches. */
export async function timeTaps(tablet: Tablet, taps: number): Promise<number> {
  const { page, devtools } = tablet;
  const spots = [];
  for (const box of [1, 2, 4, 3, 6, 5, 7, 2])
    spots.push(await centreOf(page.getByLabel(`Stress ${box}`, { exact: true })));
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ??
    Number.NaN;
  const before = await busy();
  for (let tap = 0; tap < taps; tap++) {
    await page.touchscreen.tap(...spots[tap % spots.length]);
    await page.waitForTimeout(40);
  }
  await quiet(tablet);
  const ms = (((await busy()) - before) * 1000) / taps;
  await devtools.send('Performance.disable');
  return ms;
}

/** Milliseconds from an input event to the end of the first frame in which `selector` matches something. */
export async function timeResponse(
  page: Page,
  event: string,
  selector: string,
  input: () => Promise<void>,
): Promise<number> {
  const timing = await page.evaluateHandle(
    ([type, wanted]) => ({
      done: new Promise<number>((resolve) => {
        const begin = () => {
          const start = performance.now();
          const channel = new MessageChannel();
          channel.port1.onmessage = () => resolve(performance.now() - start);
          const frame = () =>
            document.querySelector(wanted) ? channel.port2.postMessage(null) : requestAnimationFrame(frame);
          requestAnimationFrame(frame);
        };
        addEventListener(type, begin, { capture: true, once: true });
      }),
    }),
    [event, selector],
  );
  await input();
  return timing.evaluate(({ done }) => done);
}

export async function timeTap(page: Page, target: Locator, selector: string): Promise<number> {
  const spot = await centreOf(target);
  await page.waitForTimeout(300);
  return timeResponse(page, 'click', selector, () => page.touchscreen.tap(...spot));
}
