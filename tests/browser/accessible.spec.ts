import axeCore from 'axe-core';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures.ts';
import { sidewaysScroll, spoiltText, targetsUnder } from './measure.ts';
import { TablePage } from './tablePage.ts';
import { TABLE_TOURS } from './tableTours.ts';
import { TOURS } from './tours.ts';

/** Targets are measured below, against 44 px where axe asks for 24. */
const WCAG_22_AA: axeCore.RunOptions = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  rules: { 'label-content-name-mismatch': { enabled: true }, 'target-size': { enabled: false } },
};
/** The rules that a change of colours can break. */
const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** An open dialog makes the page behind it inert. */
const FRONT = 'dialog[open], html:not(:has(dialog[open]))';

/** The last is where the tour goes on. */
const SCREENS = [
  { name: '320 px', width: 320, height: 640, text: 16 },
  { name: 'a phone at 200% text', width: 360, height: 740, text: 32 },
  { name: 'a tablet at 200% text', width: 820, height: 1180, text: 32 },
  { name: 'a tablet', width: 820, height: 1180, text: 16 },
];

declare const axe: typeof axeCore;

/** Only the faults leave the page: carrying axe's whole report out of it takes longer than the check. */
async function violations(page: Page, options: axeCore.RunOptions): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axeCore.source};0`);
  return page.evaluate(
    async ([front, chosen]) => {
      const results = await axe.run(front, {
        ...chosen,
        resultTypes: ['violations'],
        selectors: false,
        preload: false,
      });
      return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    [FRONT, options] as const,
  );
}

/** These tests ask for reduced motion. */
function movingParts(page: Page): Promise<string[]> {
  return page.locator('*').evaluateAll((all) =>
    all.flatMap((part) => {
      const { animationName, transitionDuration, scrollBehavior } = getComputedStyle(part);
      const still = animationName === 'none' && transitionDuration === '0s' && scrollBehavior === 'auto';
      return still ? [] : [`Moves: ${part.className}`];
    }),
  );
}

async function faultsOn(page: Page): Promise<string[]> {
  // A button stays dimmed for a moment after its tap.
  await expect(page.locator('button:active')).toHaveCount(0);
  const faults = await violations(page, WCAG_22_AA);
  await page.emulateMedia({ colorScheme: 'dark' });
  // Axe skips the colours of whatever is scrolled out of view.
  const scrolls = await page.evaluate(() =>
    [...document.querySelectorAll('html, [tabindex="0"]')].some((pane) => pane.scrollHeight > pane.clientHeight),
  );
  if (scrolls) await page.setViewportSize({ width: 820, height: 2200 });
  faults.push(...(await violations(page, COLOUR_RULES)).map((fault) => `In the dark, ${fault}`));
  await page.emulateMedia({ colorScheme: 'light' });

  faults.push(...(await movingParts(page)));

  const front = page.locator(FRONT);
  const browser = await page.context().newCDPSession(page);
  for (const { name, width, height, text } of SCREENS) {
    await page.setViewportSize({ width, height });
    // The browser's own setting, which moves the breakpoints as a style on the page would not.
    await browser.send('Page.setFontSizes', { fontSizes: { standard: text } });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    const [scroll, small, spoilt] = await Promise.all([
      sidewaysScroll(front),
      targetsUnder(44, front),
      spoiltText(front),
    ]);
    const found = [...(scroll > 0 ? [`scrolls ${scroll} px sideways`] : []), ...small, ...spoilt];
    faults.push(...found.map((fault) => `On ${name}: ${fault}`));
  }
  return faults;
}

for (const [name, tour] of Object.entries({ ...TOURS, ...TABLE_TOURS })) {
  test(`${name}: WCAG 2.2 AA holds in light and dark, nothing moves, and all fits at 320 px and 200% text`, async ({
    sheet,
    browser,
  }) => {
    test.slow();
    const others: Page[] = [];
    await tour({
      sheet,
      async anotherDevice() {
        const page = await browser.newPage();
        others.push(page);
        return new TablePage(page);
      },
      async see(state, proof) {
        await expect(proof, state).toBeVisible();
        expect.soft(await faultsOn(proof.page()), state).toEqual([]);
      },
    });
    await Promise.all(others.map((page) => page.close()));
  });
}
