import { Character } from '../../src/rules/character.ts';
import { PRESSURE, STARS } from '../../src/rules/ruleSet.ts';
import { starter, tag } from '../support/characters.ts';
import { expect, test } from './tableFixtures.ts';
import { TablePage } from './tablePage.ts';

const NAMES = ['Ada', 'Bram', 'Cole', 'Dara'];
const PHONE = { width: 390, height: 844 };

/** The GM prepares a scene with a hidden foe, starts a table, and four players sit down. */
async function prepare(
  gm: TablePage,
  device: (address?: string, viewport?: typeof PHONE) => Promise<TablePage>,
  rules: string,
  sheet: Partial<Character>,
) {
  await gm.page.goto('./#/party');
  await gm.tap('Scenes');
  await gm.field('New scene’s name').fill('The crypt');
  await gm.tap('Add a scene');
  await gm.showCharacters();
  const link = await gm.runTable(rules);
  await gm.tap('Hide invite');
  for (const name of ['Wight', 'Lurker']) {
    await gm.field('Foe’s name').fill(name);
    await gm.field('Foe’s name').press('Enter');
  }
  await gm.tap('Play this scene');
  await gm.toggle('Show Wight').tap();
  const players = await Promise.all(NAMES.map((_, index) => device(undefined, index === 0 ? PHONE : undefined)));
  await Promise.all(players.map((player, seat) => player.joinWith(link, { ...sheet, name: NAMES[seat], seat })));
  for (const name of NAMES) await expect(gm.card(name)).toContainText('live');
  return players;
}

test('a prepared fight for four under Stars, watched on a TV', async ({ gm, device }) => {
  const [ada, bram, cole, dara] = await prepare(gm, device, 'Stars', { rules: STARS, tags: [tag()] });
  await gm.tap('Show the table');
  const tv = await device();
  await tv.page.goto(await gm.field('TV link').inputValue());
  await dara.goOffline();
  await gm.tap('Done', 'Call a check', 'Wisdom', '13 Medium', 'Stake: more', 'Stake: more');
  await gm.toggle('Hide the difficulty').tap();
  await gm.tap('Call');
  await Promise.all([ada.loadDice(5), bram.loadDice(9), gm.loadDice(15), dara.loadDice(6)]);
  await Promise.all([
    ada.tap('Answer the call: Wisdom, 2 stress at stake'),
    bram.tap('Add to it…', 'Old Soldier +2', 'Roll'),
  ]);
  await gm.tapOnCard('Cole', 'Roll for them');
  await expect(gm.section('Called check')).toContainText('2 passed · 1 failed · waiting for Dara');
  await dara.goOnline();
  await dara.tap(/^Answer the call/);
  await gm.cardShows('Dara', { stress: 2 });

  await gm.tap('End the call', 'Start a fight', 'Start the fight', 'Next turn', 'Next turn');
  await expect(tv.page.getByRole('heading')).toHaveText(/^(Ada|Bram|Cole|Dara)’s turn$/);
  await cole.loadDice(20);
  await cole.tap(/^Roll Combat/, 'Wight', 'Roll');
  await expect(cole.rollResult).toContainText('Critical success against Wight');
  await gm.tap('Apply 2 stress to Wight');
  await expect(tv.page.getByRole('main')).toContainText(/Wight Reeling.*Cole: Rolled 20/);
  for (const { page } of [ada, tv]) {
    const held = await page.evaluate(() => document.querySelector('#root')?.innerHTML + JSON.stringify(localStorage));
    expect(held).not.toMatch(/Lurker|crypt|against 13/);
  }
});

test('a prepared fight for four under Pressure, from initiative to the recap', async ({ gm, device }) => {
  const players = await prepare(gm, device, 'Pressure', {
    rules: PRESSURE,
    stress: 2,
    cards: ['Berserker', 'Monk'].map(starter),
    weapons: [{ id: 'axe', name: 'Axe', aspect: 'control', die: 10, load: 3 }],
  });
  const [, , cole, dara] = players;
  await gm.tap('Call a check', 'Reflex', 'Call');
  await Promise.all(
    players.map((player, index) => player.loadDice(index + 1, index + 1).then(() => player.tap(/^Answer the call/))),
  );
  await expect(gm.section('Called check')).toContainText('4 rolled');
  await gm.tap('Fight in this order', 'Start the fight');
  await expect(cole.page.getByRole('status', { name: 'Turn' })).toHaveText('Dara’s turn');
  await dara.loadDice(4, 4, 7);
  await dara.tap(/^Attack with Axe/, 'Wight', 'Roll', /^Berserker/);
  await gm.tap('Apply 2 HP to Wight (7 raw)');
  await expect(gm.card('Dara')).toContainText('Load 2');
  await dara.tap('Your turn: end it');
  await gm.tap('Next turn');
  await expect(cole.button('Your turn: end it')).toBeVisible();
  await gm.cardShows('Dara', { stress: 2 });
  await expect(gm.card('Dara')).toContainText('Load −1');
  await gm.tick('all');
  await gm.tap('Take 1 damage', 'Next turn');
  await cole.shows({ hp: 4, stress: 2 });
  await gm.page.reload();
  await expect(gm.page.locator('[aria-label="Turn order"] [aria-current=true]')).toHaveText('Bram');
  await gm.tap('Tonight’s recap');
  await expect(gm.field('Recap')).toHaveValue(/Dara: Attacked with Axe.*Hit against Wight/);
});

test('the GM’s screen isn’t in step while a change to the scene is unsent', async ({ seatMara }) => {
  const { gm, mara } = await seatMara();
  await gm.goOffline();
  await gm.field('Foe’s name').fill('Wight');
  await gm.tap('Add a foe');
  await gm.toggle('Show Wight').tap();
  await expect(gm.connection).toHaveText('Offline: 2 actions to send');
  await gm.goOnline();
  await expect(mara.section('The scene')).toHaveText('Wight Steady');
});
