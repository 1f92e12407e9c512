import type { Locator, Page } from '@playwright/test';
import { starter } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';
import type { SheetPage } from './sheetPage.ts';

type Point = { x: number; y: number };

async function centreOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = await target.evaluate((mark) => mark.getBoundingClientRect().toJSON() as DOMRect);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Lands these fingers, moves them, and lifts them. The events carry their own times, so a busy machine changes nothing. */
async function touch(page: Page, path: Point[][], { heldMs = 50, after = Date.now() + 1000 } = {}): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (const [step, touchPoints] of [...path, []].entries()) {
    const type = step === 0 ? 'touchStart' : step === path.length ? 'touchEnd' : 'touchMove';
    const timestamp = (after + (heldMs * step) / path.length) / 1000;
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
}

/** From now on, notes who makes each click on a bubble. */
async function watchClicks(page: Page): Promise<() => Promise<string[]>> {
  const makers = await page.evaluateHandle(() => {
    const seen: string[] = [];
    addEventListener('click', ({ isTrusted }) => seen.push(isTrusted ? 'browser' : 'Brink'));
    return seen;
  });
  return () => makers.jsonValue();
}

async function openWithPromptTaps(sheet: SheetPage): Promise<() => Promise<string[]>> {
  await sheet.open({ cards: ['Sorcerer', 'Second Try', 'Meditation', 'Shrug Off'].map(starter) });
  // The code arrives after the sheet. Once it has, it answers a touch on a tick box.
  await sheet.page.waitForFunction(() => {
    const box = Object.assign(document.createElement('button'), { role: 'checkbox' });
    const finger = new Touch({ identifier: 0, target: document.body.appendChild(box) });
    box.dispatchEvent(new TouchEvent('touchstart', { bubbles: true, touches: [finger] }));
    const answered = !box.dispatchEvent(new TouchEvent('touchend', { bubbles: true, cancelable: true }));
    box.remove();
    return answered;
  });
  return watchClicks(sheet.page);
}

test('a brief touch on a bubble or pip counts as it lifts, and only once', async ({ sheet, page }) => {
  const clicks = await openWithPromptTaps(sheet);
  for (const mark of [sheet.bubble(3), sheet.bubble(3), sheet.bubble(5), sheet.pip(5)])
    await touch(page, [[await centreOf(mark)]]);
  await sheet.tap('Take 1 stress');
  await sheet.shows({ stress: 6, hp: 4 });
  expect(await clicks()).toEqual(['Brink', 'Brink', 'Brink', 'Brink', 'browser']);
});

const NOT_TAPS: Record<string, (at: Point) => Point[][]> = {
  'a scroll': ({ x, y }) => [0, 40, 80].map((up) => [{ x, y: y - up }]),
  'a drag that comes back': ({ x, y }) => [0, 60, 0].map((along) => [{ x: x + along, y }]),
  'two fingers': (at) => [[at, { x: at.x + 180, y: at.y }]],
};

for (const [gesture, pathFrom] of Object.entries(NOT_TAPS)) {
  test(`${gesture} on the track marks nothing`, async ({ sheet, page }) => {
    const clicks = await openWithPromptTaps(sheet);
    await touch(page, pathFrom(await centreOf(sheet.bubble(3))));
    await sheet.button('Take 1 stress').press('Enter');
    await sheet.shows({ stress: 1 });
    expect(await clicks()).toEqual(['browser']);
  });
}

test('a slow press is left to the browser', async ({ sheet, page }) => {
  const clicks = await openWithPromptTaps(sheet);
  await touch(page, [[await centreOf(sheet.bubble(3))]], { heldMs: 400 });
  await sheet.button('Rest').press('Enter');
  expect(await clicks()).not.toContain('Brink');
});

test('a touch that may only be stopping a scroll is left to the browser', async ({ sheet, page }) => {
  const clicks = await openWithPromptTaps(sheet);
  const before = Date.now();
  await page.evaluate(async () => {
    scrollBy(0, 10);
    await new Promise((resolve) => addEventListener('scroll', resolve));
  });
  await touch(page, [[await centreOf(sheet.bubble(3))]], { after: before });
  await sheet.shows({ stress: 3 });
  expect(await clicks()).toEqual(['browser']);
});

test('a touch on a bubble takes the focus from a field, which puts the keyboard away', async ({ sheet, page }) => {
  await openWithPromptTaps(sheet);
  await sheet.name.fill('Maren');
  await touch(page, [[await centreOf(sheet.bubble(3))]]);
  await sheet.shows({ stress: 3 });
  await expect(sheet.name).not.toBeFocused();
});
