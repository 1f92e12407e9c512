import { type Browser, expect } from '@playwright/test';
import { writeFile } from '../../src/formats/file.ts';
import type { Character } from '../../src/rules/character.ts';
import { PLAY_MS, reportResponse, SCREEN_MS } from './report.ts';
import { NEW, ORDINARY, saved } from './saves.ts';
import { test } from './sites.ts';
import { openTablet, quiet, type Tablet, timeLoad, timeResponse, timeTap } from './stopwatch.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 5);

const ACTIONS_EACH = 20;

type Timings = Record<string, number[]>;

function partyOf(size: number): Character[] {
  return Array.from({ length: size }, (_, seat) => ({
    ...ORDINARY,
    name: `Sailor ${seat + 1}`,
    origin: String(seat).padStart(12, 'p'),
    seat,
  }));
}

async function openSlowly(browser: Browser, url: string, characters: Character[]): Promise<Tablet> {
  const tablet = await openTablet(browser, url, { storage: saved(characters, ACTIONS_EACH), slowCpu: true });
  await timeLoad(tablet, url);
  await quiet(tablet);
  return tablet;
}

async function timeParty(browser: Browser, url: string, size: number): Promise<Timings> {
  const tablet = await openSlowly(browser, url, partyOf(size));
  const { page } = tablet;
  // By selector, since finding a role among sixty cards keeps the slowed page busy for seconds.
  const button = (name: string) => page.locator(`:is(nav, footer) :is(a, button):text-is("${name}")`);
  const [opening, acting, previewing]: number[][] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    opening.push(await timeTap(page, button('Party'), '[data-screen=party] [aria-label="Sailor 1"]'));
    if (round === 0) await page.locator('footer [aria-label="Select all"]').tap();
    const marked = '[aria-label="Sailor 1"] [aria-label="Stress 1"][aria-checked="true"]';
    acting.push(await timeTap(page, page.locator('footer [aria-label="Take 1 stress"]'), marked));
    await expect(page.locator('[aria-label="Stress 1"][aria-checked="true"]')).toHaveCount(size);
    await page.locator('footer button[aria-label^="Undo"]').tap();
    previewing.push(await timeTap(page, button('Print'), '[aria-label="Preview"] .paper'));
    await expect(page.locator('[aria-label="Preview"] .paper')).toHaveCount(size);
  }
  await tablet.close();
  return { 'Opening the party screen': opening, 'A group action': acting, 'The print preview': previewing };
}

/** Each import needs a browser that doesn't hold the party yet, so every one is a first time. */
async function timeImports(browser: Browser, url: string, size: number): Promise<Timings> {
  const characters = partyOf(size).map((character) => ({ changed: 0, character }));
  const file = { name: 'party.json', mimeType: 'text/plain', buffer: Buffer.from(writeFile({ made: 0, characters })) };
  const times = [];
  for (let round = 0; round < Math.ceil(ROUNDS / 2); round++) {
    const tablet = await openSlowly(browser, url, [NEW]);
    const { page } = tablet;
    await page.getByRole('link', { name: 'Characters' }).tap();
    await page.getByRole('button', { name: 'Import' }).tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    const choose = () => page.locator('input[type=file]').setInputFiles(file);
    times.push(await timeResponse(page, 'change', 'dialog[open] [role=status]', choose));
    await expect(page.getByRole('dialog')).toContainText(`Added ${size} characters`);
    await tablet.close();
  }
  return { Importing: times };
}

for (const [label, time] of Object.entries({ 'party screen and print': timeParty, import: timeImports })) {
  test(`${label}, for 6 and for 60`, async ({ browser, brink }) => {
    const six = await time(browser, brink.url, 6);
    const sixty = await time(browser, brink.url, 60);
    for (const [what, few] of Object.entries(six)) {
      reportResponse(`${what}, 6 characters`, few, what === 'A group action' ? PLAY_MS : SCREEN_MS);
      reportResponse(`${what}, 60 characters`, sixty[what]);
    }
  });
}
