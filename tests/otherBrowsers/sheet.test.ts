import { STARS } from '../../src/rules/ruleSet.ts';
import { MARA, SIX } from '../support/party.ts';
import { expect, test } from './fixtures.ts';
import { PATIENCE } from './tablet.ts';
import { takeFaults } from './watchdog.ts';

test('the page is plain http to the browser, and its errors and policy violations are caught', async ({ tablet }) => {
  await tablet.start('Stars');
  expect(await tablet.run(() => navigator.userAgent.toLowerCase())).toContain(process.env.ENGINE);
  expect(await tablet.run(() => [isSecureContext, 'randomUUID' in crypto])).toEqual([false, false]);
  await tablet.run(() => {
    document.head.append(Object.assign(document.createElement('style'), { textContent: 'a {}' }));
    reportError(new Error('On purpose'));
  });
  const faults: string[] = [];
  const soFar = async () => {
    faults.push(...(await takeFaults(tablet)));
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
  await tablet.browser.escape();
  await expect.poll(() => tablet.has('status', 'Roll result'), PATIENCE).toBe(false);
  await tablet.tap('History');
  await tablet.reads('dialog', undefined, 'Combat');
});

test('under Forged, a push brings a trauma, and harm is lowered by armour', async ({ tablet }) => {
  await tablet.start('Forged');
  await tablet.press('checkbox', 'Stress 7');
  await tablet.tap(/^Roll Prowl/, /^Push for a die/, 'Roll', 'Do it anyway');
  await tablet.reads('status', 'Roll result', '3d6');
  await tablet.tap('Close', 'Name the trauma', 'Cold', 'Take harm…');
  await tablet.type('What it is', 'Cut');
  await tablet.tap(/^2:/, 'Take level 2 harm', 'Armour against Cut');
  await tablet.reload();
  await tablet.reads('group', 'Level 1', 'Cut');
  await tablet.reads('region', 'Traumas', /1 of 4.*Cold/);
});

test('a dialog is as tall as its content, up to the height of the screen', async ({ tablet }) => {
  const hidden = () =>
    tablet.inspect('dialog', /^/, (dialog) => {
      const content = dialog.querySelector('form > [tabindex]');
      const below = Math.max(0, dialog.getBoundingClientRect().bottom - innerHeight);
      return content && { content: content.scrollHeight - content.clientHeight, dialog: below };
    });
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
  const { left, right, top, bottom } = await tablet.inspect('slider', 'Stress', (slider) => {
    scrollTo(0, 0);
    return slider.getBoundingClientRect().toJSON() as DOMRect;
  });
  const y = (top + bottom) / 2;
  await tablet.browser.drag({ x: left + 24, y }, { x: right - 24, y }, { x: (left + right) / 2, y });
  await tablet.reads('status', 'Status', '−2✦');
  await tablet.tap('Undo');
  await expect.poll(() => tablet.inspect('slider', 'Stress', ({ value }) => value), PATIENCE).toBe('0');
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
  const bubbles = await tablet.run(() =>
    [...document.querySelectorAll('.boxes > svg')].map((bubble) => bubble.getBoundingClientRect().toJSON() as DOMRect),
  );
  expect(bubbles).toHaveLength(8);
  expect(bubbles.filter(({ right }, index) => right > (bubbles[index + 1]?.left ?? Infinity))).toEqual([]);
});
