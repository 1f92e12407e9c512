import { expect } from '@playwright/test';
import { unpackLink } from '../../src/formats/link.ts';
import { parseFile } from '../../src/formats/parseFile.ts';
import { linkBomb, WORST_TEXTS } from '../support/mangling.ts';
import { PLAY_MS, report, reportResponse, SCREEN_MS } from './report.ts';
import { LARGEST, ORDINARY, saved } from './saves.ts';
import { test } from './sites.ts';
import { openTablet, quiet, timeLoad, timeTap } from './stopwatch.ts';

const ROUNDS = 3;
const DIALOG = 'dialog[open]';
/** For a tap whose result is drawn in the very next frame. */
const NEXT_FRAME = 'main';

/** The button to tap, and what shows that it has answered. */
const FEATURES: Record<string, [button: string | RegExp, answer: string]> = {
  'Taking damage': ['Take 1 damage', NEXT_FRAME],
  Undo: [/^Undo/, NEXT_FRAME],
  'Exhausting or recovering a tag': [/stars: /, NEXT_FRAME],
  'Using a card': [/^Use /, NEXT_FRAME],
  'A full rest': ['Rest', NEXT_FRAME],
  'Opening History': ['History', DIALOG],
  'Opening Settings': ['Settings', DIALOG],
  'Opening Edit mode': ['Edit', '[aria-label^="Move"]'],
  'Opening the tag editor': ['Edit tags', DIALOG],
  'Opening the card library': ['Add a card', DIALOG],
  'Leaving Edit mode': ['Done editing', '[aria-label^="Roll "]'],
  'Opening House rules': ['House rules', DIALOG],
  'Making a link': ['Share', 'dialog input'],
};

for (const [label, character] of Object.entries({ 'an ordinary character': ORDINARY, 'at the size limit': LARGEST })) {
  test(`every other feature: ${label}`, async ({ browser, brink }) => {
    const tablet = await openTablet(browser, brink.url, { storage: saved([character], 1000), slowCpu: true });
    const { page } = tablet;
    await timeLoad(tablet, brink.url);
    await quiet(tablet);
    const times = new Map<string, number[]>();
    for (let round = 0; round < ROUNDS; round++) {
      for (const [feature, [name, answer]] of Object.entries(FEATURES)) {
        const button = page.getByRole('button', { name, exact: true }).first();
        await button.evaluate((element) => element.scrollIntoView({ block: 'center' }));
        times.set(feature, [...(times.get(feature) ?? []), await timeTap(page, button, answer)]);
        await expect(page.getByRole('alert')).toHaveCount(0);
        if (answer !== NEXT_FRAME) await page.keyboard.press('Escape');
      }
    }
    for (const [feature, samples] of times) {
      reportResponse(`${feature}, ${label}`, samples, FEATURES[feature][1] === NEXT_FRAME ? PLAY_MS : SCREEN_MS);
    }
    await tablet.close();
  });
}

test('refusing the costliest files and links, in Node', async () => {
  const inputs = Object.entries(WORST_TEXTS).map(([label, make]) => ({
    label,
    make,
    read: (text: string) => parseFile(text, 'file'),
  }));
  for (const { label, make, read } of [
    ...inputs,
    { label: 'a link that inflates to 100 MB', make: linkBomb, read: unpackLink },
  ]) {
    const text = make();
    const start = performance.now();
    expect(await read(text)).toHaveProperty('refused');
    report(
      `Refusing ${label}`,
      performance.now() - start,
      'ms',
      undefined,
      `process at ${(process.memoryUsage.rss() / 1e6).toFixed(0)} MB`,
    );
  }
});
