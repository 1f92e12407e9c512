import { fillStorage, freeStorage } from './storage.ts';
import { expect, test } from './tableFixtures.ts';

test('a GM’s hit that doesn’t fit on the player’s device is Not saved, until there is room', async ({ seatMara }) => {
  const { gm, mara } = await seatMara();
  await fillStorage(mara.page);
  await gm.tick('Mara');
  await gm.tap('Take 2 stress');
  await mara.shows({ stress: 2 });
  await expect(mara.button('Download a copy')).toBeVisible();

  await freeStorage(mara.page);
  await expect(mara.button('Download a copy')).toHaveCount(0);
  await mara.page.routeWebSocket(/socket\.io/, () => undefined);
  await mara.page.reload();
  await mara.shows({ stress: 2 });
});
