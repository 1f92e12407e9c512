import { scratchFolder } from '../support/brinkProcess.ts';
import { startForwarder } from '../support/forwarder.ts';
import { expect, test } from './tableFixtures.ts';
import { codeIn } from './tablePage.ts';

test('offline actions outlast a reload, and count once beside what the GM did meanwhile', async ({ seatMara }) => {
  const { gm, mara } = await seatMara();
  await mara.goOffline();
  await mara.tap('Take 2 stress', 'Take 1 damage');
  await expect(mara.connection).toHaveText('Offline: 2 actions to send');
  await gm.tick('Mara');
  await gm.tap('Take 1 stress');

  // Plain http has no service worker, so the page has to load while only its socket is cut.

  await mara.page.goto('about:blank');
  await mara.page.route(/socket\.io/, (request) => request.abort());
  await mara.page.context().setOffline(false);
  await mara.page.goto('./');
  await expect(mara.connection).toContainText('2 actions to send');
  await mara.shows({ stress: 2, hp: 4 });

  await mara.page.unrouteAll();
  await mara.isInStep();
  await mara.shows({ stress: 3, hp: 4 });
  await gm.cardShows('Mara', { stress: 3, hp: 4 });
});

test('an offline action that the rules then refuse is pointed out with the reason, even if others follow it', async ({
  seatMara,
}) => {
  const { gm, mara } = await seatMara({ stress: 6 });
  await mara.goOffline();
  await mara.tap('Boon: recover 1 stress', 'Take 1 damage');
  await gm.tick('Mara');
  await gm.tap('Take 2 stress');
  await gm.isInStep();

  await mara.goOnline();
  await mara.shows({ stress: 8, hp: 4, status: 'Out' });
  await expect(mara.alert).toContainText(/Didn’t count.*A boon can’t recover stress while out/);
  await expect(gm.feed).toContainText('Didn’t count');
});

test('a connection that dies silently is replaced, and so is an attempt made during the silence', async ({
  gm,
  device,
  laptop,
}) => {
  const wifi = await startForwarder(laptop.running.port);
  const mara = await device(wifi.url);
  await mara.joinWith(`./#/join/${codeIn(await gm.startTable())}`, { name: 'Mara' });

  await gm.cardShows('Mara', { stress: 0 });
  await wifi.settle();
  wifi.cut('silently');
  await mara.tap('Take 2 stress');
  await expect(mara.connection).toContainText('1 action to send');
  wifi.mend();
  await gm.cardShows('Mara', { stress: 2 });
  await mara.isInStep();

  await wifi.settle();
  wifi.cut('silently');
  await Promise.all([
    mara.page.waitForRequest((request) => /socket\.io/.test(request.url()) && !request.url().includes('sid=')),
    mara.page.evaluate(() => dispatchEvent(new Event('online'))),
  ]);
  await mara.tap('Take 1 stress');
  wifi.mend();
  await gm.cardShows('Mara', { stress: 3 });
  wifi.close();
});

test('after kill -9 nobody is listed as live; the server keeps all that it acknowledged, and takes what was played meanwhile', async ({
  seat,
  laptop,
}) => {
  const { gm, mara, ilse, link } = await seat();
  await mara.tap('Take 3 stress');
  await gm.cardShows('Mara', { stress: 3 });
  await gm.tap('Table…');
  await expect(gm.dialog.getByText('live', { exact: true })).toHaveCount(2);
  await laptop.kill();
  await expect(gm.dialog.getByText('live', { exact: true })).toHaveCount(0);
  await expect(ilse.connection).toHaveText('Offline');
  await ilse.tap('Take 2 stress');

  // With both copies of Mara's sheet gone, only the server can supply it.
  await Promise.all([gm.page.close(), mara.page.goto('about:blank')]);
  await laptop.start();
  await ilse.isInStep();
  await ilse.showParty();
  await expect(ilse.card('Mara')).toContainText('Stress 3 of 8');
  await mara.page.goto(link);
  await expect(mara.card('Ilse')).toContainText('Stress 2 of 8');
});

test('when the data is gone the GM starts again with the party, and players’ own actions merge in', async ({
  seat,
  laptop,
}) => {
  const { gm, mara } = await seat();
  await mara.tap('Take 2 stress');
  await gm.cardShows('Mara', { stress: 2 });
  await laptop.kill();
  await mara.tap('Take 1 stress');
  await laptop.start({ data: scratchFolder() });
  await expect(mara.alert).toContainText('Your characters are safe on this device.');

  await gm.tap('Start a new table');
  await expect(gm.card('Ilse')).toContainText('no player yet');
  await mara.tap('Join a table');
  await mara.typeCode(codeIn(await gm.field('Join link').inputValue()));
  await mara.tap('Mara');
  await gm.tap('Approve all');
  await mara.shows({ stress: 3 });
  await gm.cardShows('Mara', { stress: 3 });
});
