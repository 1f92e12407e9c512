import { expect, test } from 'vitest';
import { PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { starter, tag } from '../../support/characters.ts';
import { sheet } from './sheet.tsx';

test('a card of one’s own is paid for and applied in one tap, once per rest', () => {
  sheet.open({ rules: PRESSURE, hp: 1 });
  sheet.tap('Add a card', 'Write your own');
  sheet.fill('Card name', 'Second Wind');
  sheet.tap('Heal', 'HP healed: more', 'Once per rest', 'Done', /^Use Second Wind/);
  sheet.shows({ stress: 1, hp: 3 });
  sheet.tap(/^Use Second Wind/);
  expect(sheet.alert).toHaveTextContent('Second Wind works once per rest, and has been used.');
  sheet.tap('Quick Rest', /^Use Second Wind/);
  sheet.shows({ stress: 1, hp: 5 });
});

test('a card that would cost HP says so, and asks first', () => {
  sheet.open({ rules: PRESSURE, stress: 4, cards: [starter('Sorcerer')] });
  sheet.tap('Use Sorcerer: 2 Stress');
  expect(sheet.dialog).toHaveTextContent('Paying for this card costs 1 HP.');
  sheet.tap('Cancel');
  sheet.shows({ stress: 4, hp: 5 });
  sheet.tap(/^Use Sorcerer/, 'Use it anyway');
  sheet.shows({ stress: 5, hp: 4, status: /Stress Break/ });
});

test('a chosen cost is asked for, with a warning if it puts the character out', () => {
  sheet.open({ stress: 5, cards: [starter('Domain Power')] });
  sheet.tap(/^Use Domain Power/, 'Stress to spend: more', 'Stress to spend: more', 'Use the card');
  expect(sheet.dialog).toHaveTextContent('puts you out');
  sheet.tap('Use it anyway');
  sheet.shows({ stress: 8, status: 'Out' });
});

test('removing a card that added a box drops the stress in it, with no damage', () => {
  sheet.open({ rules: PRESSURE, stress: 6, cards: [starter('Deep Reserves')] });
  sheet.tap('Edit Deep Reserves', 'Remove card');
  sheet.shows({ stress: 5, boxes: 5, hp: 5 });
});

test('End turn comes with a per-turn card, and says what it will do', () => {
  sheet.open({ stress: 2 });
  expect(sheet.button(/^End turn/)).toBeNull();
  sheet.tap('Add a card', 'Add Monk', 'Done', 'Take 1 damage');
  expect(sheet.button('Unhurt')).not.toBeChecked();
  sheet.tap('End turn: hurt, so no recovery');
  sheet.shows({ stress: 2 });
  sheet.tap('End turn: recover 1 stress');
  sheet.shows({ stress: 1 });
  sheet.tap('Unhurt');
  expect(sheet.button('End turn: hurt, so no recovery')).toBeInTheDocument();
});

test('gaining a condition offers the card that avoids it', () => {
  sheet.open({ cards: [starter('Shake It Off')] });
  sheet.tap('Add a condition', 'Prone');
  expect(sheet.button('Remove Prone')).toBeInTheDocument();
  sheet.tap('Shake It Off (1 Stress)');
  expect(sheet.button('Remove Prone')).toBeNull();
  sheet.shows({ stress: 1 });
});

test('a Team Action boosts a living teammate’s next roll, and only that one', () => {
  sheet.open({ name: 'Mara', cards: [starter('Team Action')] }, { name: 'Ilse' }, { name: 'Odo', dead: true });
  sheet.tap(/^Use Team Action/);
  expect(sheet.button('Boost Ilse')).toBeInTheDocument();
  expect(sheet.button('Boost Odo')).toBeNull();
  sheet.tap('Boost Ilse');
  sheet.shows({ stress: 2 });

  sheet.switchTo('Ilse');
  sheet.loadDice(10, 10);
  sheet.tap(/^Roll Combat/, 'Roll');
  expect(sheet.rollResult).toHaveTextContent('10 + 5 Combat + 1 boost = 16');
  sheet.tap('Roll');
  expect(sheet.rollResult).toHaveTextContent('10 + 5 Combat = 15');
});

test('a boon reaches an ally in two taps, and the giver’s Undo takes it back', () => {
  sheet.open({ name: 'Mara' }, { name: 'Ilse', stress: 3, tags: [tag({ exhausted: true })] });
  sheet.tap(/^Ally/, 'Ilse: recover 1 stress');
  sheet.tap(/^Ally/, 'Ilse: recover Old Soldier', 'Undo');
  sheet.switchTo('Ilse');
  sheet.shows({ stress: 2 });
  expect(sheet.button(/^Old Soldier.*exhausted/)).toBeInTheDocument();
});

test('a boon can’t lower the stress of an ally who is out', () => {
  sheet.open({ name: 'Mara' }, { name: 'Ilse', stress: 8 });
  sheet.tap(/^Ally/, 'Ilse: recover 1 stress');
  expect(sheet.alert).toHaveTextContent('Ilse: A boon can’t recover stress while out.');
});

test('the library stays open for several cards, takes each once, and has none that these rules can’t play', () => {
  sheet.open({ rules: { ...STARS, cards: true } });
  sheet.tap('Add a card', 'Add Sorcerer', 'Add Second Try', 'Held: Sorcerer');
  expect(sheet.alert).toHaveTextContent('Sorcerer is already on this sheet.');
  expect(sheet.button('Add Shrug Off')).toBeNull();
  sheet.tap('Done');
  expect(sheet.buttons(/^Use /)).toHaveLength(2);
});

test('a card can be made to cost a counter', () => {
  sheet.open({ cards: [starter('Sorcerer')], counters: [{ id: 'spells', name: 'Spells', value: 1, max: 3 }] });
  sheet.tap('Edit Sorcerer', 'Spells', 'Done', 'Use Sorcerer: 2 Stress + 1 Spells', /^Use Sorcerer/);
  expect(sheet.alert).toHaveTextContent('Sorcerer costs 1 Spells, and there is 0.');
  sheet.shows({ stress: 2 });
});
