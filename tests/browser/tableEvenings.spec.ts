import { PRESSURE, STARS } from '../../src/rules/ruleSet.ts';
import { COMBINED_WITH_RESIST, STARS_WITH_DEATH_ROLL, starter, tag } from '../support/characters.ts';
import { expect, test } from './tableFixtures.ts';

test('a table of Stars: the GM’s stress says why, a boon crosses the table, and rolls reach everyone', async ({
  seat,
}) => {
  const { gm, mara, ilse } = await seat({ rules: STARS, tags: [tag()] });
  expect(await mara.page.evaluate(() => isSecureContext)).toBe(false);

  await gm.tick('Mara');
  await gm.tick('Ilse');
  await gm.tap('Stress…');
  await gm.field('Amount').fill('4');
  await gm.field('What happened (optional)').fill('the bridge gives way');
  await gm.tap('Give 4 stress');
  for (const player of [mara, ilse]) {
    await player.shows({ stress: 4, status: '−2✦' });
    await expect(player.dock).toContainText(/GM: .*the bridge gives way/);
  }

  await mara.loadDice(12);
  await mara.tap(/^Roll Charisma/, 'Old Soldier +2', 'Roll', 'Close');
  await expect(gm.feed).toContainText(/Mara.*Charisma.*15/);

  await ilse.tap(/^Ally/, 'Mara: recover Old Soldier', /^Ally/, 'Mara: recover 1 stress');
  await mara.shows({ stress: 3 });
  await expect(mara.dock).toContainText('Ilse');
  await expect(mara.button(/^Old Soldier.*ready/)).toBeVisible();
  await ilse.tap('Undo');
  await gm.cardShows('Mara', { stress: 4 });

  await ilse.loadDice(20);
  await ilse.tap(/^Roll Combat/, '10 Easy', 'Roll', /^Mara’s stress/);
  await mara.shows({ stress: 3 });
  await ilse.loadDice(5);
  await ilse.tap('Roll');
  await expect(ilse.button('Banes…')).toHaveCount(0);
  await gm.tapOnCard('Ilse', 'Stress, for 1 bane');
  await ilse.shows({ stress: 5 });

  await mara.bubble(8).tap();
  await ilse.showParty();
  await ilse.cardShows('Mara', { status: 'Out' });
  await expect(ilse.section('Rolls')).toContainText(/Mara.*Charisma.*15/);
  await gm.tap('Rest');
  await mara.shows({ stress: 0, status: 'Steady' });
});

test('a table of Pressure: a boost reaches a teammate’s roll, and a Stress Break finds the GM on any screen', async ({
  seat,
}) => {
  const { gm, mara, ilse } = await seat({ rules: PRESSURE, cards: [starter('Team Action')] });
  await mara.tap(/^Use Team Action/, 'Boost Ilse');
  await expect(ilse.dock).toContainText('Mara');
  await ilse.tap(/^Roll Grit/, 'Roll');
  await expect(ilse.rollResult).toContainText('1 boost');
  await ilse.tap('Close');

  await gm.openSheetOf('Ilse');
  await gm.tap('Add a condition', 'Prone');
  await expect(ilse.button('Remove Prone')).toBeVisible();

  await mara.tap('Take 3 stress', 'Take 2 stress');
  await expect(gm.dock).toContainText('Mara has a Stress Break.');
  await gm.showCharacters();
  await gm.tap('Answer');
  await gm.field('What happened (optional)').fill('froze on the stairs');
  await gm.tap('Resolve');
  await expect(mara.dock).toContainText(/GM: .*froze on the stairs/);
  await mara.shows({ stress: 5, hp: 3, status: 'Full' });
});

test('a table of Combined: the player resists, the GM rules on a last task, and a successor has the campaign’s experience', async ({
  seat,
}) => {
  const { gm, mara, ilse } = await seat({ rules: COMBINED_WITH_RESIST, earned: 3 }, { earned: 12 });
  await gm.openSheetOf('Mara');
  await gm.tap('Take 3 damage', 'Resist 1: +2 Stress');
  await expect(gm.alert).toContainText('That is the player’s choice.');
  await mara.tap('Resist 2: +4 Stress');
  await gm.shows({ stress: 4, hp: 4 });
  await gm.showParty();

  await mara.tap('Choose death…', 'Ask the GM', 'Last task…');
  await expect(mara.dialog).toHaveAccessibleName('Waiting for the GM');
  await expect(mara.button('The GM approves')).toHaveCount(0);
  await gm.tap('Last task…', 'The GM refuses');
  await expect(mara.dialog).toHaveCount(0);
  await mara.shows({ status: '−2✦' });

  await mara.tap('Choose death…');
  await mara.field('The last task (optional)').fill('Hold the bridge');
  await mara.tap('Ask the GM');
  await gm.tap('Last task…');
  await expect(gm.dialog).toContainText('Hold the bridge');
  await gm.tap('The GM approves');
  await mara.shows({ status: 'Dead' });

  await expect(mara.page.getByRole('main')).toContainText('Here lies Mara “Hold the bridge”');
  await expect(ilse.alert).toContainText('Mara has died. “Hold the bridge”');
  await mara.tap('Make a successor', 'Make the successor');
  await expect(mara.section('Experience')).toContainText('12 to spend');
  await mara.name.fill('Wren');
  await mara.name.press('Enter');
  await expect(gm.card('Wren')).toContainText('live');
  await expect(gm.section('The fallen')).toContainText('Mara');
});

test('the GM calls a death roll and the player answers, unless their tablet is away', async ({ seat }) => {
  const { gm, mara, ilse } = await seat({ rules: STARS_WITH_DEATH_ROLL, stress: 8 }, { stress: 8 });
  await expect(mara.button('Death roll…')).toHaveCount(0);
  await mara.showParty();
  await gm.tapOnCard('Mara', 'Death roll…');
  await gm.tap('The GM calls for it');
  await gm.tapOnCard('Mara', 'Death roll…');
  await expect(gm.dialog).toHaveAccessibleName('Waiting for the player');
  await expect(mara.dock).toContainText('The GM calls for a death roll for Mara.');
  await mara.tap('Answer', 'Decline');
  await expect(gm.dialog).toHaveCount(0);
  await expect(gm.feed).toContainText('Declined the death roll.');

  await ilse.page.goto('about:blank');
  await expect(gm.card('Ilse')).toContainText('last seen just now');
  await gm.tapOnCard('Ilse', 'Death roll…');
  await gm.tap('The GM calls for it');
  await gm.tapOnCard('Ilse', 'Death roll…');
  await gm.tap('Consent, with a real d20', '20', 'Done');
  await ilse.page.goto('./');
  await ilse.shows({ stress: 7, status: '−3✦' });
  await expect(ilse.dock).toContainText('GM: ');
});

test('simultaneous hits both count, unless either side says that they were the same hit', async ({ seatMara }) => {
  const { gm, mara } = await seatMara();
  await gm.tick('Mara');
  await Promise.all([gm.tap('Take 2 stress'), mara.tap('Take 1 stress')]);
  await mara.shows({ stress: 3 });
  await gm.cardShows('Mara', { stress: 3 });
  await expect(mara.button('Same hit? Count once')).toHaveCount(0);

  await gm.tap('Rest');
  await mara.shows({ stress: 0 });
  await Promise.all([gm.tap('Take 3 stress'), mara.tap('Take 3 stress')]);
  await gm.cardShows('Mara', { stress: 6 });
  await expect(gm.button('Same hit? Count once')).toBeVisible();
  await mara.tap('Same hit? Count once');
  await gm.cardShows('Mara', { stress: 3 });
  await expect(gm.button('Same hit? Count once')).toHaveCount(0);
});

test('new table rules are offered with the difference, and a player who declines is labelled', async ({ seat }) => {
  const { gm, mara, ilse } = await seat({ stress: 7 });
  await gm.setTableRules('Pressure');
  await expect(mara.button('See the difference')).toBeVisible();
  await mara.shows({ stress: 7, boxes: 8 });
  await mara.tap('See the difference');
  await expect(mara.dialog).toContainText('stress 7 → 5');
  await mara.tap('Use the table’s rules');
  await gm.cardShows('Mara', { stress: 5, status: 'Full' });
  await expect(gm.card('Mara')).not.toContainText('own rules');

  await ilse.tap('See the difference', 'Keep my rules');
  await ilse.page.reload();
  await ilse.isInStep();
  await ilse.shows({ boxes: 8 });
  await expect(ilse.button('See the difference')).toHaveCount(0);
  await expect(gm.card('Ilse')).toContainText('own rules');
});
