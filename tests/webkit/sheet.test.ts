import { By, Key, Origin } from 'selenium-webdriver';
import { STARS } from '../../src/rules/ruleSet.ts';
import { MARA, SIX } from '../support/party.ts';
import { expect, test } from './fixtures.ts';
import { PATIENCE } from './tablet.ts';
import { takeFaults } from './watchdog.ts';

test('the page is plain http to WebKit, and its errors and policy violations are caught', async ({ tablet }) => {
  await tablet.start('Stars');
  expect(await tablet.driver.executeScript(() => [isSecureContext, 'randomUUID' in crypto])).toEqual([false, false]);
  await tablet.driver.executeScript(() => {
    document.head.append(Object.assign(document.createElement('style'), { textContent: 'a {}' }));
    reportError(new Error('On purpose'));
  });
  const faults: string[] = [];
  const soFar = async () => {
    faults.push(...(await takeFaults(tablet.driver)));
    return faults.toSorted();
  };
  await expect
    .poll(soFar, PATIENCE)
    .toEqual([expect.stringMatching(/^Page error/), expect.stringMatching(/^Policy violation: style-src/)]);
});

test('a new character takes taps, which undo, redo and outlive a reload', async ({ tablet }) => {
  await tablet.start('Combined');
  await tablet.press('checkbox', 'Stress 3');
  await tablet.tap('Take 1 stress', 'Take 2 damage');
  await tablet.shows({ stress: 4, hp: 3 });
  await tablet.reads('status', 'Status', '−2✦');
  await tablet.tap('Undo', 'Undo', 'Redo');
  await tablet.shows({ stress: 4, hp: 5 });
  await tablet.reload();
  await tablet.shows({ stress: 4, hp: 5 });
  await tablet.tap('Undo');
  await tablet.shows({ stress: 3 });
});

test('text still being typed outlives a reload', async ({ tablet }) => {
  await tablet.start('Stars');
  await tablet.type('Name', 'Mara Voss');
  await tablet.reload();
  expect(await tablet.textIn('Name')).toBe('Mara Voss');
  await tablet.tap('Edit', 'Add a note');
  await tablet.type('Text', 'Ten gold');
  await tablet.reload();
  await tablet.reads('region', /Notes/, 'Ten gold');
});

test('a roll adds up in the roller, which Escape closes', async ({ tablet }) => {
  await tablet.open({ rules: STARS, stress: 4 });
  await tablet.tap(/^Roll Combat/, 'Roll');
  await tablet.reads('status', 'Roll result', /\d+ \+ 5 Combat − 2 stress = \d+/);
  await tablet.driver.actions().sendKeys(Key.ESCAPE).perform();
  await expect.poll(() => tablet.look('status', 'Roll result'), PATIENCE).toBeNull();
  await tablet.tap('History');
  await tablet.reads('dialog', undefined, 'Combat');
});

test('a dialog is as tall as its content, up to the height of the screen', async ({ tablet }) => {
  const hidden = async () =>
    tablet.driver.executeScript<{ content: number; dialog: number }>(
      (dialog: Element, content: Element) => ({
        content: content.scrollHeight - content.clientHeight,
        dialog: Math.max(0, dialog.getBoundingClientRect().bottom - innerHeight),
      }),
      await tablet.find('dialog'),
      await tablet.driver.findElement(By.css('dialog form > [tabindex]')),
    );
  await tablet.open(MARA);
  await tablet.tap('Edit', 'Add a note');
  expect(await hidden()).toEqual({ content: 0, dialog: 0 });
  await tablet.resize(800, 480);
  expect((await hidden()).content).toBeGreaterThan(0);
  expect((await hidden()).dialog).toBe(0);
});

test('a drag of the slider is one action', async ({ tablet }) => {
  await tablet.open({ rules: STARS });
  await tablet.tap('Settings', 'Slider', 'Done');
  const slider = await tablet.find('slider', 'Stress');
  await tablet.driver.executeScript(() => scrollTo(0, 0));
  const reach = Math.round((await slider.getRect()).width / 2) - 24;
  await tablet.driver
    .actions()
    .move({ origin: slider, x: -reach })
    .press()
    .move({ origin: Origin.POINTER, x: 2 * reach })
    .move({ origin: slider })
    .release()
    .perform();
  await tablet.reads('status', 'Status', '−2✦');
  await tablet.tap('Undo');
  await expect.poll(() => slider.getProperty('value'), PATIENCE).toBe('0');
});

test('the print preview shows a sheet, and a page for each of the party', async ({ tablet }) => {
  await tablet.open(...SIX);
  await tablet.tap('Print');
  await tablet.reads('region', 'Preview', /Mara Voss.*4 of 8.*Old Soldier.*spring tide/s);
  await tablet.tap('Whole party');
  await tablet.reads('region', 'Preview', new RegExp(SIX.map(({ name }) => name).join('.*'), 's'));
  await tablet.tap('Back');
  await tablet.shows({ stress: 4, hp: 2 });
});

test('the printed stress bubbles sit side by side', async ({ tablet }) => {
  await tablet.open(MARA);
  await tablet.tap('Print');
  await tablet.find('region', 'Preview');
  const bubbles = await tablet.driver.executeScript<{ left: number; right: number }[]>(() =>
    [...document.querySelectorAll('.boxes > svg')].map((bubble) => bubble.getBoundingClientRect().toJSON() as unknown),
  );
  expect(bubbles).toHaveLength(8);
  expect(bubbles.filter(({ right }, index) => right > (bubbles[index + 1]?.left ?? Infinity))).toEqual([]);
});
