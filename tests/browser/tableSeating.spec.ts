import { expect, test } from './tableFixtures.ts';
import { codeIn } from './tablePage.ts';

test('a player types the code and makes a character by the table’s rules; another is handed one', async ({
  gm,
  device,
}) => {
  await gm.holds({ name: 'Odo', stress: 2 });
  await gm.page.goto('./#/characters');
  await gm.tap('Run a table', /^Combined The rules of the party/, 'Copy');
  await expect(gm.button('Copied')).toBeVisible();
  await expect(gm.page.getByRole('img', { name: 'QR code to join the table' })).toBeVisible();
  await expect(gm.card('Odo')).toContainText('no player yet');
  const link = await gm.field('Join link').inputValue();
  await gm.setTableRules('Pressure');

  const maker = await device();
  await maker.page.goto('./');
  await maker.tap('Join a table');
  await maker.typeCode('2222 2222');
  await expect(maker.dialog).toContainText('No table here has that code.');
  await maker.typeCode(codeIn(link).toLowerCase());
  await maker.tap('New character');
  await maker.shows({ boxes: 5 });
  await maker.name.fill('Wren');
  await gm.cardShows('Wren', { stress: 0 });
  await expect(maker.name).toBeFocused();
  await maker.tap('Take 2 stress');
  await gm.cardShows('Wren', { stress: 2 });

  const guest = await device();
  await guest.page.goto(link);
  await expect(guest.button('New character')).toBeVisible();
  await gm.tap('Table…', 'Hand over Odo');
  const place = await gm.button('To Player 2 (no character yet)').boundingBox();
  await gm.tap('To Player 2 (no character yet)');
  await expect(guest.name).toHaveValue('Odo');
  // The second half of a double tap finds the same button.
  expect(await gm.button('With Player 2 (Odo)').boundingBox()).toEqual(place);
  await guest.shows({ stress: 2 });

  await gm.tap('To Player 1 (Wren)');
  await expect(guest.page.getByText('Odo is no longer yours at this table.')).toBeVisible();
  await gm.tap('To Player 2 (no character yet)');
  await expect(guest.page.getByText('Odo is yours to play.')).toBeVisible();
  await expect(guest.page.getByText('no longer yours').or(guest.button('Open the sheet'))).toHaveCount(0);
  await expect(maker.page.getByText('Odo is yours to play.')).toHaveCount(0);
});

test('a player’s choices keep still while others sit down', async ({ gm, device }) => {
  const [link, mara, ilse] = await Promise.all([gm.startTable(), device(), device()]);
  await ilse.page.goto(link);
  const place = await ilse.button('New character').boundingBox();
  await expect(gm.page.getByText('1 player is choosing a character.')).toBeVisible();
  await mara.joinWith(link, { name: 'Mara' });
  await expect(ilse.button('Mara')).toBeVisible();
  expect(await ilse.button('New character').boundingBox()).toEqual(place);
});

test('a wiped tablet gets its character back once the GM approves, and not if the GM refuses', async ({ seat }) => {
  const { gm, mara, ilse, link } = await seat();
  await mara.tap('Take 3 stress');
  await gm.cardShows('Mara', { stress: 3 });
  await mara.page.goto('./brink.json');
  await mara.page.evaluate(() => localStorage.clear());

  await ilse.showParty();
  await ilse.tap('Play another character', 'Mara');
  await gm.tap('Review', 'Refuse Mara', 'Done');
  await expect(ilse.alert).toContainText('The GM didn’t give you that character.');

  await mara.page.goto(link);
  await mara.tap('Mara');
  await expect(mara.page.getByText('Waiting for the GM to give you Mara')).toBeVisible();
  await gm.tap('Review', 'Approve Mara', 'Done');
  await mara.shows({ stress: 3 });
  await mara.tap('Undo');
  await gm.cardShows('Mara', { stress: 0 });
});

test('week three, on a new address: the command restores the GM, who approves every player at once', async ({
  seat,
  device,
  laptop,
}) => {
  const before = await seat({ stress: 2 }, { stress: 5 });
  const code = codeIn(before.link);
  await Promise.all([before.gm, before.mara, before.ilse].map(({ page }) => page.close()));
  await laptop.running.stop();
  await laptop.start();
  const { port } = laptop.running;

  const gm = await device(`http://localhost:${port}/`);
  await gm.page.goto(`./#/join/${code}`);
  await expect(gm.page.getByRole('heading', { name: 'Who are you playing?' })).toBeVisible();
  await expect(gm.button('Table…')).toHaveCount(0);

  expect(laptop.command('tables')).toMatch(new RegExp(`${code} +Combined.*(Mara, Ilse|Ilse, Mara)`));
  const [gmLink = ''] = /http:\S+/.exec(laptop.command('gm', code)) ?? [];
  await gm.page.goto(gmLink);
  await gm.tap('Open this link');
  await expect(gm.card('Mara')).toContainText('last seen');
  await expect(gm.page).toHaveURL(/#\/party$/);

  const [mara, ilse] = await Promise.all(
    ['Mara', 'Ilse'].map(async (name) => {
      const tablet = await device(`http://new-address.test:${port}/`);
      await tablet.page.goto(`./#/join/${code}`);
      await tablet.tap(name);
      await expect(gm.dock).toContainText(`asks to play ${name}`);
      return tablet;
    }),
  );
  await gm.tap('Approve all');
  await mara.shows({ stress: 2 });
  await ilse.shows({ stress: 5 });
});

test('the GM acts from a second device, changes the code and deletes the table, and players keep their sheets', async ({
  seatMara,
  device,
}) => {
  const { gm, mara, link } = await seatMara();
  await gm.tap('Table…', 'Open on a second device');
  const gmLink = await gm.field('GM link').inputValue();
  await gm.tap('Done');
  const second = await device();
  await second.page.goto(gmLink);
  await second.tick('Mara');
  await second.tap('Take 2 stress');
  await gm.cardShows('Mara', { stress: 2 });

  await second.tap('Table…', 'Change the code');
  await expect(second.dialog).not.toContainText(codeIn(link));
  const latecomer = await device();
  await latecomer.page.goto(link);
  await expect(latecomer.alert).toContainText('the code may have changed');
  await mara.tap('Take 1 stress');
  await gm.cardShows('Mara', { stress: 3 });

  await second.tap('Delete the table…', 'Delete the table');
  await expect(mara.alert).toContainText('The GM deleted the table.');
  await expect(gm.button('Start a table')).toBeVisible();
  await mara.page.reload();
  await mara.shows({ stress: 3 });
});

test('a player who leaves or is removed keeps their character, and the GM hears no more of it', async ({ seat }) => {
  const { gm, mara, ilse } = await seat({ stress: 1 }, { stress: 2 });
  await mara.showParty();
  await mara.tap('Leave the table…', 'Leave the table');
  await expect(gm.card('Mara')).toHaveCount(0);
  await expect(mara.name).toHaveValue('Mara');
  await mara.shows({ stress: 1 });

  await gm.tap('Table…', /^Remove Player \d \(Ilse\)/, 'Remove the player');
  await expect(ilse.alert).toContainText('The GM removed you from the table.');
  await ilse.tap('Take 1 stress');
  await ilse.shows({ stress: 3 });
  await expect(ilse.connection).toHaveCount(0);
  await expect(gm.card('Ilse')).toContainText('no player yet');
  await gm.cardShows('Ilse', { stress: 2 });
});
