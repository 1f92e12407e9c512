import type { Locator } from '@playwright/test';
import { STARS } from '../../src/rules/ruleSet.ts';
import { MARA } from '../support/party.ts';
import { expect, test } from './fixtures.ts';

/** What is left of its look when the system chooses the colours: fills, lines and lettering. */
function shapeOf(thing: Locator): Promise<string> {
  return thing.evaluate((root) =>
    [root, ...root.querySelectorAll('svg')]
      .map((part) => {
        const { borderStyle, borderWidth, outlineStyle, textDecorationLine, fill, backgroundColor } =
          getComputedStyle(part);
        const filled = part.matches('.bubble') ? !backgroundColor.endsWith(', 0)') : fill !== 'none';
        return [borderStyle, borderWidth, outlineStyle, textDecorationLine, filled].join(' ');
      })
      .join(),
  );
}

test('in forced colours, every state still differs from its opposite in shape', async ({ sheet, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await sheet.open({ ...MARA, rules: { ...STARS, hp: 6 } });
  const differ = async (pairs: Record<string, [Locator, Locator]>) => {
    for (const [state, [on, off]] of Object.entries(pairs))
      expect.soft(await shapeOf(on), state).not.toBe(await shapeOf(off));
  };
  const band = (current: boolean) => page.locator(`.band[aria-current=${current}]`).first();
  await differ({
    'a marked bubble': [sheet.bubble(4), sheet.bubble(5)],
    'the box that puts you out': [sheet.bubble(8), sheet.bubble(7)],
    'the band in force': [band(true), band(false)],
    'a held pip': [sheet.pip(2), sheet.pip(3)],
    'an exhausted tag': [sheet.button(/^Sea Legs/), sheet.button(/^Old Soldier/)],
    'a barred button': [sheet.button('Redo'), sheet.button('History')],
  });

  const calm = await shapeOf(page.locator('header').first());
  await sheet.bubble(8).tap();
  await sheet.shows({ status: 'Out' });
  expect(await shapeOf(page.locator('header').first()), 'the header in trouble').not.toBe(calm);

  await sheet.tap('Undo', 'Settings', 'Tokens');
  await sheet.toggle('I roll real dice').tap();
  await differ({
    'the chosen option': [sheet.button('Tokens'), sheet.button('Slider')],
    'a switch that is on': [sheet.toggle('I roll real dice'), sheet.toggle('Death roll')],
  });
  await sheet.tap('Done');
  await differ({ 'a token': [sheet.bubble(4), sheet.bubble(5)] });
});
