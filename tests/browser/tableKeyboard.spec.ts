import { press, unseenStops } from './keys.ts';
import { expect, test } from './tableFixtures.ts';
import { codeIn } from './tablePage.ts';

test.use({ hasTouch: false, isMobile: false, viewport: { width: 700, height: 640 } });

test('a table is started, joined, played and left by keyboard alone', async ({ gm, device }) => {
  await gm.holds({ name: 'Odo' }, { name: 'Wren' });
  await gm.page.goto('./#/characters');
  await press(gm.button('Run a table'));
  await press(gm.button(/^Combined The rules of the party/));
  const code = codeIn(await gm.field('Join link').inputValue());

  const player = await device();
  await player.page.goto('./');
  await press(player.button('Join a table'));
  await player.typeInFocused('Table code', `${code}\n`);
  await press(player.button('Odo'));
  await press(gm.button('Approve all'));
  await press(player.bubble(2), 'Space');
  await gm.cardShows('Odo', { stress: 2 });
  expect(await unseenStops(gm.page.locator('#root'), 'Tab')).toEqual([]);

  await press(gm.page.getByRole('checkbox', { name: 'Select Odo' }), 'Space');
  await press(gm.button('Take 2 stress'));
  await expect(player.dock.locator('[aria-live=polite]')).toContainText(/GM: .*Stress 4 of 8, penalty 2 stars/);

  await press(gm.button('Table…'));
  expect(await unseenStops(gm.dialog, 'Tab')).toEqual([]);
  await press(gm.button('Hand over Wren'));
  await press(gm.button('To Player 1 (Odo)'));
  await press(player.button('Open the sheet'));
  await expect(player.name).toHaveValue('Wren');

  await press(player.link('Party'));
  await expect(player.card('Wren')).toBeVisible();
  expect(await unseenStops(player.page.locator('#root'), 'Tab')).toEqual([]);
  await press(player.button('Leave the table…'));
  await press(player.button('Leave the table'));
  await expect(player.connection).toHaveCount(0);
});
