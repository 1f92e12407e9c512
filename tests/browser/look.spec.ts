import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STARTING_COUNTERS } from '../../src/rules/kit.ts';
import { PRESSURE, STARS } from '../../src/rules/ruleSet.ts';
import { scratchFolder } from '../support/brinkProcess.ts';
import { MARA } from '../support/party.ts';
import { printToPdf } from '../support/pdf.ts';
import { expect, test } from './fixtures.ts';
import { centreOf, Hand } from './hand.ts';
import { outOfReach } from './measure.ts';

test('six tags and four cards fit a tablet either way up, and a phone shows the first cards', async ({
  sheet,
  page,
}) => {
  await sheet.open(MARA, { ...MARA, name: 'Cole', rules: PRESSURE, counters: STARTING_COUNTERS });
  const tracks = page.getByRole('checkbox');
  for (const name of ['Cole', 'Mara Voss']) {
    await sheet.switchTo(name);
    await expect(sheet.button('Rules help')).toBeVisible();
    for (const [width, height] of [
      [820, 1180],
      [1180, 820],
      [768, 1024],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      expect(
        await outOfReach(tracks.or(sheet.button(/^(Use|Roll|Drive:|Load:) |stars: /))),
        `${name} at ${width}`,
      ).toEqual([]);
    }
    await page.setViewportSize({ width: 390, height: 844 });
    await expect.poll(() => outOfReach(tracks.or(sheet.button(/^Use Sorcerer/)))).toEqual([]);
  }
});

test('the roller keeps the track, the result and Roll in view on every screen', async ({ sheet, page }) => {
  await sheet.open(MARA);
  for (const [width, height] of [
    [360, 740],
    [820, 1180],
    [1180, 820],
  ]) {
    await page.setViewportSize({ width, height });
    await sheet.tap(/^Roll Wisdom/, '10 Easy', 'Roll');
    const bubbles = page.getByRole('checkbox', { name: /^Stress/ });
    await expect.poll(() => outOfReach(bubbles.or(sheet.rollResult).or(sheet.button('Roll')))).toEqual([]);
    await sheet.tap('Close');
  }
});

test('tags are reordered by a finger and by the keyboard, and Undo puts them back', async ({ sheet, page }) => {
  const order = sheet.section('Tags').getByRole('listitem');
  await sheet.open({ rules: STARS, tags: MARA.tags.slice(0, 3) });
  await sheet.tap('Edit');
  const [from, to] = [
    await centreOf(sheet.button('Move Old Soldier')),
    await centreOf(sheet.button('Move Owes the Guild')),
  ];
  await (
    await Hand.on(page)
  ).trace(
    [0, 0.2, 0.6, 1, 1].map((part) => [{ x: from.x + (to.x - from.x) * part, y: from.y }]),
    () => expect(page.getByText('Old Soldier: 3 of 3.')).toBeAttached(),
  );
  await expect(order).toHaveText([/^Sea Legs/, /^Owes/, /^Old Soldier/]);

  await sheet.button('Move Sea Legs').press('Space');
  await expect(page.getByText('Sea Legs: 1 of 3.')).toBeAttached();
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByText('Sea Legs: 2 of 3.')).toBeAttached({ timeout: 2000 });
  }).toPass();
  await page.keyboard.press('Space');
  await expect(order).toHaveText([/^Owes/, /^Sea Legs/, /^Old Soldier/]);
  await sheet.tap('Undo', 'Undo');
  await expect(order).toHaveText([/^Old Soldier/, /^Sea Legs/, /^Owes/]);
});

test('a noisy photograph is made small, kept and printed, and a wrong file is named', async ({ sheet, page }) => {
  await sheet.open({ name: 'Mara' });
  const photograph = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 320 });
    const noise = new ImageData(480, 320);
    noise.data.forEach((_, at) => (noise.data[at] = at % 4 === 3 ? 255 : (Math.sin(at) * 1e5) & 255));
    canvas.getContext('2d')?.putImageData(noise, 0, 0);
    return canvas.toDataURL().split(',')[1];
  });
  const choose = (name: string, buffer: Buffer) =>
    page.locator('[type=file]').setInputFiles({ name, mimeType: 'image/png', buffer });
  await sheet.tap('Colour, emblem and picture');
  await choose('notes.png', Buffer.from('Not a picture'));
  await expect(sheet.alert).toContainText('notes.png isn’t a picture that this browser can read');
  const huge = join(scratchFolder(), 'huge.png');
  writeFileSync(huge, Buffer.alloc(30_000_001));
  await page.locator('[type=file]').setInputFiles(huge);
  await expect(sheet.alert).toContainText('huge.png is over 30 MB');
  await choose('mara.png', Buffer.from(photograph, 'base64'));
  await expect(sheet.alert).toHaveCount(0);

  await page.reload();
  await expect(page.locator('header img')).toHaveJSProperty('naturalWidth', 320);
  await sheet.tap('Share');
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await sheet.tap('Close', 'Print');
  await expect(sheet.section('Preview').locator('img:visible')).toHaveCount(2);
  expect((await printToPdf(page, { format: 'Letter' })).pages).toHaveLength(1);
});

test('dice, a critical, a Break, going out and death each have a moment, unless motion is reduced', async ({
  sheet,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await sheet.open({ stress: 7 });
  const moments = await page.evaluateHandle(() => {
    const names = new Set<string>();
    addEventListener('animationstart', ({ animationName }) => names.add(animationName));
    return names;
  });
  const seen = expect.poll(() => moments.evaluate((names) => [...names].toSorted()));
  await sheet.loadDice(20);
  await sheet.tap(/^Roll Combat/, 'Roll');
  await seen.toEqual(['shine', 'tumble']);
  await sheet.tap('Close', 'Take 2 stress', 'Choose death…', 'Ask the GM', 'The GM approves');
  await seen.toEqual(['carve', 'crack', 'shine', 'thud', 'tumble']);
});
