import { STARS } from '../../src/rules/ruleSet.ts';
import { expect, test } from './fixtures.ts';

test('tokens are a remembered skin on the same checkboxes', async ({ sheet, page }) => {
  await sheet.open({ stress: 1 });
  const border = await sheet.bubble(1).evaluate((bubble) => getComputedStyle(bubble).borderStyle);
  await sheet.tap('Settings', 'Tokens', 'Done');
  await page.reload();
  await sheet.bubble(3).tap();
  await sheet.shows({ stress: 3 });
  await expect(sheet.bubble(1)).not.toHaveCSS('border-style', border);
});

test('the slider previews while it is dragged, and makes one action on release', async ({ sheet, page, context }) => {
  await sheet.open({ rules: STARS });
  await sheet.tap('Settings', 'Slider', 'Done');
  const slider = page.getByRole('slider', { name: 'Stress' });
  const { x, y, width, height } = await slider.evaluate((input) => input.getBoundingClientRect().toJSON() as DOMRect);
  const at = (along: number) => [{ x: x + 24 + (width - 48) * along, y: y + height / 2 }];
  const finger = await context.newCDPSession(page);
  await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const along of [0.25, 1, 0.5]) {
    await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(along) });
    await expect(slider).toHaveValue(String(along * 8));
  }
  await sheet.shows({ status: 'Steady' });
  await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await sheet.shows({ status: '−2✦' });
  await sheet.tap('Undo');
  await expect(slider).toHaveValue('0');
});

test('the slider springs back when erasing while out is cancelled', async ({ sheet, page }) => {
  await sheet.open({ rules: STARS, stress: 8 });
  await sheet.tap('Settings', 'Slider', 'Done');
  const slider = page.getByRole('slider', { name: 'Stress' });
  await slider.tap();
  await sheet.tap('Cancel');
  await expect(slider).toHaveValue('8');
});
