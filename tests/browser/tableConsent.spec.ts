import { writeFile } from '../../src/formats/file.ts';
import { packLink } from '../../src/formats/link.ts';
import { COMBINED } from '../../src/rules/ruleSet.ts';
import { sheet } from '../support/characters.ts';
import { expect, test } from './tableFixtures.ts';

test('a request names who asks, can be withdrawn, and can’t take a sleeping player’s sheet in bulk', async ({
  seat,
}) => {
  const { gm, mara, ilse } = await seat();
  await mara.page.close();
  await expect(gm.card('Mara')).toContainText('last seen');
  await ilse.showParty();
  await ilse.tap('Play another character');
  await ilse.field('What should the GM call you?').fill('Bo');
  await ilse.tap('Mara');
  await expect(gm.dock).toContainText('Bo (Ilse) asks to play Mara.');
  await expect(gm.button(/^Approve/)).toBeHidden();
  await gm.tap('Review');
  await expect(gm.dialog).toContainText('This takes the sheet from Player');
  await ilse.tap('Withdraw the request');
  await expect(gm.dialog).toContainText('Nobody is waiting');
});

test('what a player imports, keeps or starts while joined sits down at the table, and any other sheet says that it hasn’t', async ({
  gm,
  device,
}) => {
  const contents = (name: string, origin: string) => ({
    made: 2,
    characters: [{ changed: 1, character: sheet(COMBINED, { name, origin }) }],
  });
  const [link, one, two] = await Promise.all([gm.startTable(), device(), device()]);
  await Promise.all([one.page.goto(link), two.page.goto(link)]);
  await one.tap('Import a file');
  await one.field(/^Or paste/).fill(writeFile(contents('Mara', 'maramaramara')));
  await one.tap('Open what I pasted', 'Open the sheet');
  await gm.cardShows('Mara', { stress: 0 });

  await two.isInStep();
  for (const [name, origin] of [
    ['Ilse', 'ilseilseilse'],
    ['Odo', 'odoodoodoodo'],
  ]) {
    await two.page.goto(`./#/view/${await packLink(contents(name, origin))}`);
    await two.tap('Keep a copy');
  }
  await gm.cardShows('Ilse', { stress: 0 });
  await expect(two.dock).toContainText('Odo isn’t at the table.');
  await two.tap('Bring to the table');
  await gm.cardShows('Odo', { stress: 0 });

  await one.start('Stars');
  await gm.cardShows('Unnamed', { stress: 0 });
});

test('the GM’s new character takes the table’s rules', async ({ gm }) => {
  await gm.startTable();
  await gm.tap(
    'Choose the table’s rules',
    'Stress boxes: more',
    'Set the table’s rules',
    'Make or import a character',
    /This table’s rules/,
  );
  await gm.shows({ boxes: 9 });
});

test('deleting a player’s sheet asks the GM first, and tells the player why it has gone', async ({ seatMara }) => {
  const { gm, mara } = await seatMara();
  await gm.showCharacters();
  await gm.tap('Delete Mara', 'Move to the bin');
  await expect(mara.alert).toContainText('Mara’s sheet is in the bin, because the GM deleted it');
  await mara.tap('Restore Mara');
  await expect(gm.button('Delete Mara')).toBeVisible();
});

test('next week, a dead character’s player takes them back and makes the successor', async ({
  seatMara,
  device,
  laptop,
}) => {
  const { gm, mara, link } = await seatMara();
  await mara.tap('Choose death…', 'Ask the GM');
  await gm.tap('Last task…', 'The GM approves');
  await mara.shows({ status: 'Dead' });
  await mara.page.close();
  await gm.cardShows('Mara', { status: 'Dead' });
  await laptop.running.stop();
  await laptop.start();
  const tablet = await device();
  await tablet.page.goto(link);
  await tablet.tap('Mara (dead)');
  await gm.tap('Approve all');
  await tablet.tap('Make a successor', 'Make the successor');
  await expect(gm.card('Unnamed')).toContainText('live');
});
