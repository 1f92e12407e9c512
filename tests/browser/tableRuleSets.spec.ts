import { FORGED } from '../../src/rules/ruleSet.ts';
import { MARA } from '../support/party.ts';
import { expect, test } from './tableFixtures.ts';

const PHONE = { width: 390, height: 844 };

test('a job under Forged: an assist, a group action through a dropout, harm and a called resistance', async ({
  gm,
  device,
}) => {
  await gm.page.goto('./');
  const link = await gm.runTable('Forged');
  await gm.tap('Hide invite');
  const [nim, pike] = await Promise.all([device(undefined, PHONE), device()]);
  await nim.joinWith(link, { name: 'Nim', rules: FORGED, stress: 6 });
  await pike.joinWith(link, { name: 'Pike', rules: FORGED, seat: 2 });

  await pike.tap('Assist…', 'Assist Nim');
  await expect(nim.section('Actions')).toContainText('Pike adds a die');
  await nim.loadDice(1, 2, 3);
  await nim.tap(/^Roll Prowl/, 'Lead a group action', 'Roll');
  await expect(nim.rollResult).toContainText('Bad outcome');
  await gm.cardShows('Nim', { stress: 7 });

  await expect(pike.button('Join Nim’s Prowl')).toBeVisible();
  await pike.goOffline();
  await pike.loadDice(2, 3);
  await pike.tap('Join Nim’s Prowl', 'Roll');
  await pike.goOnline();
  await nim.shows({ stress: 8 });
  await nim.tap('End the group action (best of 2: bad outcome)');

  await gm.tick('Pike');
  await gm.tap(/^Harm/);
  await gm.typeInFocused('What it is', 'Burnt hand');
  await gm.tap(/^2:/, 'Take level 2 harm');
  await pike.tap('Armour against Burnt hand');
  await expect(gm.card('Pike')).toContainText('Burnt hand (1)');

  await gm.tick('Pike');
  await gm.tap('Call a check', 'Resolve', 'Call');
  await Promise.all([nim.loadDice(4), pike.loadDice(6)]);
  for (const player of [nim, pike]) await player.tap(/^Answer the call/);
  await gm.cardShows('Nim', { stress: 0, status: 'Trauma' });
  await gm.cardShows('Pike', { stress: 1 });
  await expect(gm.section('Called check')).toContainText('2 rolled');
  await expect(nim.section('Roller')).toBeHidden();
});

test('a table’s own rules travel by link, and give its new characters their stats and cards', async ({
  gm,
  device,
}) => {
  const author = await device();
  await author.open({ ...MARA, stats: [{ id: 'guts', name: 'Guts', value: 4 }] });
  await author.tap('House rules', 'Stress boxes: more', 'Review changes', 'Use and save…');
  await author.typeInFocused('Name of these rules', 'Grim');
  await author.tap('Save the rules');
  await gm.page.goto(await author.field('Link').inputValue());
  await gm.tap('Keep these rules', 'Run a table', /^Grim/);

  const player = await device(undefined, PHONE);
  await player.page.goto(await gm.field('Join link').inputValue());
  await player.tap('New character');
  await player.shows({ stress: 0, boxes: 9 });
  await expect(player.button(/^Roll /)).toHaveText(['Guts 4✦']);
  await expect(player.button(/^Use Sorcerer/)).toBeVisible();
});

test('the lobby offers the table’s ready-made characters, and says which are taken', async ({ gm, device }) => {
  await gm.page.goto('./');
  const link = await gm.runTable('Forged');
  const [first, second] = await Promise.all([device(), device()]);
  for (const player of [first, second]) await player.page.goto(link);
  await first.tap(/^Nim Calloway/);
  await expect(gm.card('Nim Calloway')).toContainText('live');
  await expect(second.button(/· (Forged|Taken)$/)).toHaveText([/^Nim.*Taken/, /Forged/, /Forged/]);
});
