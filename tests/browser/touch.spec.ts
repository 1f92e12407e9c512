import { MARA } from '../support/party.ts';
import { expect, test } from './fixtures.ts';
import { centreOf, Hand } from './hand.ts';
import type { Spot } from './pace.ts';
import type { SheetPage } from './sheetPage.ts';

const NOT_TAPS: Record<string, (at: Spot) => Spot[][]> = {
  'a scroll': ({ x, y }) => [0, 40, 80].map((up) => [{ x, y: y - up }]),
  'a drag that comes back': ({ x, y }) => [0, 60, 0].map((along) => [{ x: x + along, y }]),
  'two fingers': (at) => [[at, { x: at.x + 180, y: at.y }]],
};

test('a scroll, a drag that comes back, or two fingers on the track mark nothing', async ({ sheet, page }) => {
  await sheet.open({ ...MARA, stress: 0 });
  const hand = await Hand.on(page);
  for (const [taken, [gesture, pathFrom]] of Object.entries(NOT_TAPS).entries()) {
    await hand.trace(pathFrom(await centreOf(sheet.bubble(7))));
    await sheet.button('Take 1 stress').press('Enter');
    await expect(sheet.dock, gesture).toContainText(`Stress ${taken + 1} of 8`);
  }
});

test('a touch on a bubble takes the focus from a field, which puts the keyboard away', async ({ sheet }) => {
  await sheet.open({});
  await sheet.name.fill('Maren');
  await sheet.bubble(3).tap();
  await sheet.shows({ stress: 3 });
  await expect(sheet.name).not.toBeFocused();
});

/** Gives the slider, and the place of each of its levels. */
async function openSlider(sheet: SheetPage, stress: number) {
  await sheet.page.setViewportSize({ width: 820, height: 700 });
  await sheet.open({ ...MARA, stress });
  await sheet.tap('Settings', 'Slider', 'Done');
  const slider = sheet.page.getByRole('slider');
  const { x, y, width, height } = await slider.evaluate((input) => input.getBoundingClientRect().toJSON() as DOMRect);
  return { slider, at: (level: number): Spot => ({ x: x + 24 + ((width - 48) * level) / 8, y: y + height / 2 }) };
}

test('a vertical swipe that starts on the slider scrolls, and changes nothing', async ({ sheet, page }) => {
  const { slider, at } = await openSlider(sheet, 2);
  const { x, y } = at(8);
  const swipe = [0, 10, 40, 80, 120].map((up) => [{ x: x - up / 10, y: y - up }]);
  await (await Hand.on(page)).trace(swipe, () => expect(slider).toHaveValue('2'));
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await slider.press('ArrowRight');
  await expect(sheet.dock).toContainText('Stress 3 of 8');
});

test('after a drag away and back, the thumb follows the stress', async ({ sheet, page }) => {
  const { slider, at } = await openSlider(sheet, 2);
  await (await Hand.on(page)).trace([2, 4, 5, 2].map((level) => [at(level)]));
  await sheet.button('Take 3 stress').press('Enter');
  await expect(slider).toHaveValue('5');
  await slider.press('ArrowRight');
  await expect(sheet.dock).toContainText('Stress 6 of 8');
});

test('a tap on the slider, or a drag with the mouse, is one action', async ({ sheet, page }) => {
  const { slider, at } = await openSlider(sheet, 2);
  await (await Hand.on(page)).taps([at(4)]);
  await expect(sheet.dock).toContainText('Stress 4 of 8');
  await page.mouse.move(at(4).x, at(4).y);
  await page.mouse.down();
  await page.mouse.move(at(7).x, at(7).y, { steps: 4 });
  await page.mouse.up();
  await expect(sheet.dock).toContainText('Stress 7 of 8');
  await sheet.tap('Undo', 'Undo');
  await expect(slider).toHaveValue('2');
});

test('the Enter that confirms a Japanese word in Safari leaves the field as it is', async ({ sheet }) => {
  const confirmWord = { key: 'Enter', keyCode: 229, isComposing: false, bubbles: true };
  await sheet.open({});
  await sheet.name.fill('まら');
  await sheet.name.dispatchEvent('keydown', confirmWord);
  await expect(sheet.name).toBeFocused();
  await sheet.tap('Add a condition');
  const field = sheet.dialog.getByRole('textbox');
  await field.fill('どく');
  await field.dispatchEvent('keydown', confirmWord);
  await field.fill('毒');
  await field.press('Enter');
  await expect(sheet.section('Conditions').getByRole('button', { name: /^Remove/ })).toHaveText(['毒']);
});

test('a notch covers no control on a phone on its side', async ({ sheet, page, context }) => {
  const [width, notch] = [667, 50];
  await page.setViewportSize({ width, height: 375 });
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: notch, right: notch } });
  await sheet.open(MARA);
  await sheet.tap('Settings');
  await expect(sheet.dialog).toBeVisible();
  const sides = await page
    .locator('button, a, input, dialog')
    .evaluateAll((all) =>
      all.map((one) => one.getBoundingClientRect()).flatMap((box) => (box.width ? [box.left, box.right] : [])),
    );
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(notch);
  expect(Math.max(...sides)).toBeLessThanOrEqual(width - notch);
});
