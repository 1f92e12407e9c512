import { PRESSURE, STARS } from '../../src/rules/ruleSet.ts';
import { PRESSURE_WITH_RESIST, starter, tag } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';

test('bubbles mark up to the one tapped and erase back to it, and pips do the reverse', async ({ sheet }) => {
  await sheet.open({ stress: 5 });
  await sheet.bubble(5).tap();
  await sheet.shows({ stress: 4 });
  await sheet.bubble(2).tap();
  await expect(sheet.dock).toContainText('Erased 2 stress as a correction: stress 4 → 2.');
  await sheet.pip(5).tap();
  await sheet.shows({ hp: 4 });
  await sheet.pip(2).tap();
  await sheet.shows({ hp: 2 });
  await sheet.pip(5).tap();
  await sheet.shows({ stress: 2, hp: 5 });
});

test('erasing while out asks first, citing the rule', async ({ sheet }) => {
  await sheet.open({ rules: STARS, stress: 8 });
  await sheet.bubble(8).tap();
  await expect(sheet.dialog).toContainText('Only a full Rest ends being out.');
  await sheet.tap('Cancel');
  await sheet.shows({ stress: 8 });
  await sheet.bubble(8).tap();
  await sheet.tap('Erase as a correction');
  await sheet.shows({ stress: 7, status: '−3✦' });
});

test('any amount of stress can be taken with a cause, or recovered over time', async ({ sheet }) => {
  await sheet.open({ rules: STARS });
  await sheet.tap('More stress options');
  await sheet.field('Amount').fill('4');
  await sheet.tap('Amount: more', 'Fear');
  await expect(sheet.dialog).toContainText('stress 0 → 5');
  await sheet.tap('Take 5 stress');
  await expect(sheet.dock).toContainText('Took 5 stress from fear: stress 0 → 5.');
  await sheet.tap('More stress options', 'Amount: more', 'Recover 2 over time');
  await sheet.shows({ stress: 3 });
});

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

test('a hit lands at once, and offers only the trades that fit and the cards that reduce it', async ({ sheet }) => {
  await sheet.open({ rules: PRESSURE_WITH_RESIST, stress: 1, cards: [starter('Shrug Off')] });
  await sheet.tap('Take 3 damage');
  await sheet.shows({ hp: 2 });
  await expect(sheet.button(/^Resist/)).toHaveText(['Resist 1: +2 Stress', 'Resist 2: +4 Stress']);
  await sheet.tap('Shrug Off (1 Stress)', 'Resist 1: +2 Stress');
  await sheet.shows({ stress: 4, hp: 4 });
  await expect(sheet.button(/^Resist/)).toHaveCount(0);
});

test('raw damage is measured against a threshold that the sheet remembers', async ({ sheet }) => {
  await sheet.open({ rules: PRESSURE });
  await sheet.tap('More HP options');
  await sheet.toggle('Raw damage').tap();
  await sheet.field('Serious threshold').fill('6');
  await sheet.field('Amount').fill('12');
  await expect(sheet.dialog).toContainText('HP 5 → 2');
  await sheet.tap('Take 12 raw damage');
  await expect(sheet.dock).toContainText('Took 12 raw damage against a threshold of 6: HP 5 → 2.');
  await sheet.tap('More HP options');
  await sheet.toggle('Raw damage').tap();
  await expect(sheet.field('Serious threshold')).toHaveValue('6');
});

test('a tag is exhausted by a tap, and recovered even while out', async ({ sheet }) => {
  await sheet.open({ rules: STARS, stress: 8, tags: [tag()] });
  await sheet.tap(/^Old Soldier.*ready/, /^Old Soldier.*exhausted/);
  await expect(sheet.dock).toContainText('Spent two boons to recover Old Soldier.');
  await expect(sheet.button(/^Old Soldier.*ready/)).toBeVisible();
});
