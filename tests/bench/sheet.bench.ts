import { expect } from '@playwright/test';
import { PLAIN_HOST } from '../support/chromium.ts';
import type { FakeStorage } from '../support/fakeStorage.ts';
import { median, PLAY_MS, report, reportRatio, reportResponse } from './report.ts';
import { campaignSave, LARGEST, NEW, ORDINARY, saved } from './saves.ts';
import { test } from './sites.ts';
import { openTablet, quiet, timeLoad, timeResponse, timeTap, timeTaps } from './stopwatch.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const TAPS = 96;

let years: FakeStorage | undefined;
const SAVES = {
  'an ordinary character': () => saved([ORDINARY]),
  'after 10,000 actions': () => saved([ORDINARY], 10_000),
  'after 500 nights of six': () => (years ??= campaignSave()),
  'at the size limit': () => saved([LARGEST]),
};

for (const [label, makeStorage] of Object.entries(SAVES)) {
  test(`cold load: ${label}`, async ({ browser, brink, bareUrl }) => {
    const storage = makeStorage();
    const times: number[][] = [[], []];
    let bytes = 0;
    for (let round = 0; round < ROUNDS; round++) {
      for (const [side, url] of [brink.url, bareUrl].entries()) {
        const tablet = await openTablet(browser, url, { storage, slowCpu: true, slowNetwork: true });
        const load = await timeLoad(tablet, url);
        times[side].push(load.ms);
        if (url === brink.url) bytes = load.bytes;
        await tablet.close();
      }
    }
    reportRatio(`Cold load, ${label}`, times[0], times[1], 1.25);
    report('  downloaded before the sheet is usable', bytes / 1000, 'kB');
  });

  test(`taps: ${label}`, async ({ browser, brink, bareUrl }) => {
    const storage = makeStorage();
    const times: number[][] = [[], []];
    for (let round = 0; round < Math.ceil(ROUNDS / 3); round++) {
      for (const [side, url] of [brink.url, bareUrl].entries()) {
        const tablet = await openTablet(browser, url, { storage });
        await timeLoad(tablet, url);
        await quiet(tablet);
        times[side].push(await timeTaps(tablet, TAPS));
        await expect(tablet.page.getByRole('checkbox', { name: /^Stress/, checked: true })).toHaveCount(2);
        await tablet.close();
      }
    }
    reportRatio(`Main thread per tap, ${label}`, times[0], times[1], 2);
  });
}

// localhost stands in for https, where the service worker answers. Plain http asks the server whether the page has changed.
for (const [label, host] of Object.entries({ 'kept offline': 'localhost', 'on plain http': PLAIN_HOST })) {
  test(`repeat visit: ${label}`, async ({ browser, brink }) => {
    const url = `http://${host}:${brink.port}/`;
    const tablet = await openTablet(browser, url, { storage: saved([ORDINARY], 1000), slowCpu: true });
    await timeLoad(tablet, url);
    await quiet(tablet);
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await tablet.page.goto('about:blank');
      times.push((await timeLoad(tablet, url)).ms);
      await tablet.page.waitForTimeout(1500);
    }
    report(`Repeat visit, ${label}`, median(times), 'ms', 300, `first time ${times[0].toFixed(0)} ms`);
    await tablet.close();
  });
}

for (const [label, character] of Object.entries({ 'a new character': NEW, 'at the size limit': LARGEST })) {
  test(`roller and notes: ${label}`, async ({ browser, brink }) => {
    const tablet = await openTablet(browser, brink.url, { storage: saved([character]), slowCpu: true });
    const { page } = tablet;
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
    await timeLoad(tablet, brink.url);
    await quiet(tablet);

    const [opening, rolling, typing]: number[][] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      opening.push(await timeTap(page, button(/^Roll Combat/), '[aria-label="Difficulty"]'));
      rolling.push(await timeTap(page, button('Roll'), '[aria-label="Roll result"] .tumble'));
      await button('Close').tap();
    }
    if (character.notes.length === 0) await button('Edit').tap();
    await button(character.notes.length > 0 ? /^Note 0/ : 'Add a note').tap();
    await page.getByRole('textbox', { name: 'Text' }).press('Control+End');
    for (const key of 'a stormy sea')
      typing.push(await timeResponse(page, 'keydown', 'textarea', () => page.keyboard.press(key)));
    await expect(page.getByRole('alert')).toHaveCount(0);

    for (const [what, times] of Object.entries({
      'Opening the roller': opening,
      Rolling: rolling,
      'Typing a note': typing,
    })) {
      reportResponse(`${what}, ${label}`, times, PLAY_MS);
    }
    await tablet.close();
  });
}
