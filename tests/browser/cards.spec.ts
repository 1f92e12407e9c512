import { PRESSURE } from '../../src/rules/ruleSet.ts';
import { starter, tag } from '../support/characters.ts';
import { expect, test } from './fixtures.ts';

test('a card of one’s own is paid for and applied in one tap, once per rest', async ({ sheet }) => {
  await sheet.open({ rules: PRESSURE, hp: 1 });
  await sheet.tap('Add a card', 'Write your own');
  await sheet.field('Card name').fill('Second Wind');
  await sheet.tap('Heal', 'HP healed: more', 'Once per rest', 'Done', /^Use Second Wind/);
  await sheet.shows({ stress: 1, hp: 3 });
  await sheet.tap(/^Use Second Wind/);
  await expect(sheet.alert).toHaveText('Second Wind works once per rest, and has been used.');
  await sheet.tap('Quick Rest', /^Use Second Wind/);
  await sheet.shows({ stress: 1, hp: 5 });
});

test('a card that would cost HP says so, and asks first', async ({ sheet }) => {
  await sheet.open({ rules: PRESSURE, stress: 4, cards: [starter('Sorcerer')] });
  await sheet.tap('Use Sorcerer: 2 Stress');
  await expect(sheet.dialog).toContainText('Paying for this card costs 1 HP.');
  await sheet.tap('Cancel');
  await sheet.shows({ stress: 4, hp: 5 });
  await sheet.tap(/^Use Sorcerer/, 'Use it anyway');
  await sheet.shows({ stress: 5, hp: 4, status: /Stress Break/ });
});

test('a chosen cost is asked for, with a warning if it puts the character out', async ({ sheet }) => {
  await sheet.open({ stress: 5, cards: [starter('Domain Power')] });
  await sheet.tap(/^Use Domain Power/, 'Stress to spend: more', 'Stress to spend: more', 'Use the card');
  await expect(sheet.dialog).toContainText('puts you out');
  await sheet.tap('Use it anyway');
  await sheet.shows({ stress: 8, status: 'Out' });
});

test('removing a card that added a box drops the stress in it, with no damage', async ({ sheet }) => {
  await sheet.open({ rules: PRESSURE, stress: 6, cards: [starter('Deep Reserves')] });
  await sheet.tap('Edit Deep Reserves', 'Remove card');
  await sheet.shows({ stress: 5, boxes: 5, hp: 5 });
});

test('End turn comes with a per-turn card, and says what it will do', async ({ sheet }) => {
  await sheet.open({ rules: PRESSURE, stress: 2 });
  await expect(sheet.button(/^End turn/)).toHaveCount(0);
  await sheet.tap('Add a card', 'Add Monk', 'Take 1 damage');
  await expect(sheet.toggle('Unhurt')).not.toBeChecked();
  await sheet.tap('End turn: hurt, so no recovery');
  await sheet.shows({ stress: 2 });
  await sheet.tap('End turn: recover 1 stress');
  await sheet.shows({ stress: 1 });
  await sheet.toggle('Unhurt').tap();
  await expect(sheet.button('End turn: hurt, so no recovery')).toBeVisible();
});

test('gaining a condition offers the card that avoids it', async ({ sheet }) => {
  await sheet.open({ cards: [starter('Shake It Off')] });
  await sheet.tap('Add a condition', 'Prone');
  await expect(sheet.button('Remove Prone')).toBeVisible();
  await sheet.tap('Shake It Off (1 Stress)');
  await expect(sheet.button('Remove Prone')).toHaveCount(0);
  await sheet.shows({ stress: 1 });
});

test('a Team Action boosts a living teammate’s next roll, and only that one', async ({ sheet }) => {
  await sheet.open({ name: 'Mara', cards: [starter('Team Action')] }, { name: 'Ilse' }, { name: 'Odo', dead: true });
  await sheet.tap(/^Use Team Action/);
  await expect(sheet.button('Boost Ilse')).toBeVisible();
  await expect(sheet.button('Boost Odo')).toHaveCount(0);
  await sheet.tap('Boost Ilse');
  await sheet.shows({ stress: 2 });

  await sheet.switchTo('Ilse');
  await sheet.loadDice(10, 10);
  await sheet.tap(/^Roll Combat/, 'Roll');
  await expect(sheet.rollResult).toContainText('10 + 5 Combat + 1 boost = 16');
  await sheet.tap('Roll');
  await expect(sheet.rollResult).toContainText('10 + 5 Combat = 15');
});

test('a boon reaches an ally in two taps, and the giver’s Undo takes it back', async ({ sheet }) => {
  await sheet.open({ name: 'Mara' }, { name: 'Ilse', stress: 3, tags: [tag({ exhausted: true })] });
  await sheet.tap(/^Ally/, 'Ilse: recover 1 stress');
  await sheet.tap(/^Ally/, 'Ilse: recover Old Soldier', 'Undo');
  await sheet.switchTo('Ilse');
  await sheet.shows({ stress: 2 });
  await expect(sheet.button(/^Old Soldier.*exhausted/)).toBeVisible();
});

test('a boon can’t lower the stress of an ally who is out', async ({ sheet }) => {
  await sheet.open({ name: 'Mara' }, { name: 'Ilse', stress: 8 });
  await sheet.tap(/^Ally/, 'Ilse: recover 1 stress');
  await expect(sheet.alert).toContainText('Ilse: A boon can’t recover stress while out.');
});
