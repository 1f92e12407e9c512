import { expect, test } from './fixtures.ts';
import { PHONE } from './screens.ts';

// A phone has the least room for all this. The tours and the evenings at a table are played on a tablet.
test.use({ viewport: PHONE });

test('an evening of Stars: penalties mount, the character goes out, and only a Rest brings them back', async ({
  sheet,
  page,
}) => {
  await page.goto('./');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await sheet.tap(/^Stars/);
  await sheet.bubble(2).tap();
  await sheet.shows({ stress: 2, boxes: 8, status: '−1✦' });
  await expect(sheet.pip(1)).toHaveCount(0);

  await sheet.name.fill('Mara');
  await sheet.tap('Add a tag');
  await sheet.typeInFocused('Tag name', 'Old Soldier');
  await sheet.tap('2 stars', 'Done', 'Take 3 stress');
  await sheet.shows({ stress: 5, status: '−2✦' });

  await sheet.loadDice(12);
  await sheet.tap(/^Roll Charisma/, 'Old Soldier +2', 'Roll');
  await expect(sheet.rollResult).toContainText('12 + 3 Charisma + 2 Old Soldier − 2 stress = 15');
  await sheet.tap('Close');
  await expect(sheet.button(/^Old Soldier.*exhausted/)).toBeVisible();

  await sheet.tap('Boon: recover 1 stress');
  await sheet.shows({ stress: 4 });
  await sheet.tap('Take 2 stress');
  await sheet.shows({ stress: 6, status: '−3✦' });
  await sheet.tap('Take 3 stress');
  await sheet.shows({ stress: 8, status: 'Out' });
  await sheet.tap('Boon: recover 1 stress');
  await expect(sheet.alert).toContainText('Only a full Rest ends being out.');

  await page.reload();
  await expect(sheet.name).toHaveValue('Mara');
  await sheet.shows({ stress: 8, status: 'Out' });
  await sheet.tap('Rest');
  await sheet.shows({ stress: 0, status: 'Steady' });
  await expect(sheet.button(/^Old Soldier.*ready/)).toBeVisible();
});

test('an evening of Pressure: cards fill the track, overflow costs HP, and Downtime restores both', async ({
  sheet,
}) => {
  await sheet.start('Pressure');
  await sheet.tap('Add a card', 'Add Sorcerer', 'Done', 'Take 3 stress', /^Use Sorcerer/);
  await sheet.shows({ stress: 5, boxes: 5, hp: 5, status: 'Full' });

  await sheet.tap('Add a weapon');
  await sheet.typeInFocused('Weapon name', 'Staff');
  await sheet.tap('Load of Staff: more', 'Done');
  await sheet.loadDice(4, 4, 6);
  await sheet.tap(/^Attack with Staff/, 'Roll');
  await expect(sheet.rollResult).toContainText('Hit for 4 raw damage');
  await sheet.tap('Close', 'End turn: reset Load');

  await sheet.tap('Quick Rest', 'Take 3 stress');
  await sheet.shows({ stress: 5, hp: 3, status: /^Stress Break/ });
  await sheet.tap('Undo');
  await sheet.shows({ stress: 4, hp: 5, status: 'Steady' });
  await sheet.tap('Redo', 'Resolve the Break');
  await sheet.field('What happened (optional)').fill('froze on the stairs');
  await sheet.tap('Resolve');
  await expect(sheet.dock).toContainText('Resolved the Stress Break (froze on the stairs)');
  await sheet.shows({ stress: 5, hp: 3, status: 'Full' });

  await sheet.tap('Take 3 damage');
  await sheet.shows({ hp: 0, status: /^Down/ });
  await sheet.tap(/^Use Sorcerer/);
  await expect(sheet.alert).toContainText('A Down character can use no card');
  await sheet.tap('Heal 1 HP');
  await sheet.shows({ hp: 1, status: 'Full' });
  await sheet.tap('Downtime');
  await sheet.shows({ stress: 0, hp: 5, status: 'Steady' });
});

test('an evening of Combined: a hit is resisted, the track overflows, and a last task ends the story', async ({
  sheet,
}) => {
  await sheet.start('Combined');
  await sheet.name.fill('Ilse');
  await sheet.flipSetting('Resist');
  await sheet.tap('Take 3 stress', 'Take 3 damage', 'Resist 2: +4 Stress');
  await sheet.shows({ stress: 7, hp: 4, status: '−3✦' });

  await sheet.tap('Take 3 stress');
  await sheet.shows({ stress: 8, hp: 2, status: 'Out Stress Break' });
  await sheet.tap('Quick Rest');
  await expect(sheet.alert).toContainText('A Quick Rest can’t recover stress while out.');
  await sheet.tap('Add a card', 'Add Deep Reserves', 'Done');
  await sheet.shows({ stress: 9, boxes: 9, status: /^Out/ });

  await sheet.tap('Earn or spend experience');
  await sheet.field('Amount').fill('12');
  await sheet.tap('Earn 12', 'Choose death…');
  await sheet.field('The last task (optional)').fill('Hold the bridge');
  await sheet.tap('Ask the GM', 'The GM approves');
  await sheet.shows({ status: 'Dead' });

  await sheet.tap('Make a successor', 'Make the successor');
  await expect(sheet.name).toHaveValue('');
  await sheet.shows({ stress: 0, boxes: 8, hp: 5, status: 'Steady' });
  await expect(sheet.section('Experience')).toContainText('12 to spend');
});

test('an evening of Forged: pushing and resisting bring a trauma, and harm and stress are worked off', async ({
  sheet,
  page,
}) => {
  await sheet.start('Forged');
  await sheet.bubble(4).tap();
  await sheet.loadDice(2, 5, 1);
  await sheet.tap(/^Roll Prowl/, /^Push for a die/, 'Roll');
  await expect(sheet.rollResult).toContainText('Partial success');
  await sheet.shows({ stress: 6, boxes: 9 });

  await sheet.tap('Close', 'Take harm…');
  await sheet.typeInFocused('What it is', 'Cracked ribs');
  await sheet.tap(/^3:/, 'Take level 3 harm', 'Armour against Cracked ribs');
  await sheet.shows({ status: 'Wounded' });
  await sheet.loadDice(1, 3, 2);
  await sheet.tap(/^Roll Prowess/, 'Roll');
  await sheet.shows({ stress: 0, status: 'Trauma' });
  await page.reload();
  await sheet.tap('Name the trauma', 'Haunted', 'Take 2 stress');
  await expect(sheet.section('Traumas')).toContainText('1 of 4');

  await sheet.tap('Heal…', 'Critical: 5 ticks', 'New job');
  await expect(page.getByRole('group', { name: 'Level 1' })).toContainText('Cracked ribs');
  await expect(page.getByRole('checkbox', { name: 'Armour 1' })).not.toBeChecked();
  await sheet.loadDice(3);
  await sheet.tap('Indulge vice', 'Roll');
  await sheet.shows({ stress: 0, status: 'Overindulged' });
});
