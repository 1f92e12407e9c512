import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { Campaign } from '../../src/rules/campaign/campaign.ts';
import type { Character } from '../../src/rules/character.ts';
import { FakeStorage } from '../support/fakeStorage.ts';
import { addCampaign } from '../support/scenes.ts';
import { addCharacter, openTab } from '../support/tabs.ts';

const FILLER = 'filler:';

/** What an earlier visit would have left behind. Characters play by Combined unless they say otherwise. */
export function savesOf(...characters: Partial<Character>[]): { storage: FakeStorage; ids: string[] } {
  const storage = new FakeStorage();
  const tab = openTab(storage);
  return { storage, ids: characters.map((fields) => addCharacter(tab, fields)) };
}

/** Puts these keys in the browser just before this tab first loads the app, and not again on a reload. */
export async function plant(page: Page, storage: FakeStorage): Promise<void> {
  await page.addInitScript(
    (items) => {
      if (location.protocol !== 'http:' || sessionStorage.getItem('planted')) return;
      sessionStorage.setItem('planted', 'yes');
      for (const [key, text] of items) localStorage.setItem(key, text);
    },
    [...storage.items],
  );
}

export function storedItems(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
}

/** Uses up the browser's real quota, to the last character. */
export async function fillStorage(page: Page): Promise<void> {
  await page.evaluate((prefix) => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(prefix + count, 'x'.repeat(size));
        count++;
      } catch {
        size /= 2;
      }
    }
  }, FILLER);
}

export async function freeStorage(page: Page): Promise<void> {
  await page.evaluate((prefix) => {
    for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) localStorage.removeItem(key);
  }, FILLER);
}

/** From the next load, naming `localStorage` throws, as it does where site data is switched off. */
export async function blockStorage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  });
}

/** Taps the button, and reads the JSON file that it downloads. */
export async function downloadFrom(button: Locator): Promise<unknown> {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.tap()]);
  return JSON.parse(await readFile(await download.path(), 'utf8'));
}

/** The same, with the GM's campaign. */
export function savesWith(held: Campaign, ...characters: Partial<Character>[]): FakeStorage {
  const { storage } = savesOf(...characters);
  addCampaign(openTab(storage), held);
  return storage;
}
