import { expect, test } from 'vitest';
import { starter } from '../../support/characters.ts';
import { sheet } from './sheet.tsx';

test('undoing a raised stat in History keeps its later name', () => {
  sheet.open({});
  sheet.tap('Edit Stats', 'Agility: more', 'Done', 'Edit Stats');
  sheet.fill(sheet.fields('Stat name')[0], 'Speed');
  sheet.tap('Done', 'History', /^Undo: Edited the stat Agility \(5\)/, 'Close');
  expect(sheet.button('Roll Speed 4 stars')).toBeInTheDocument();
});

test('the sheet asks before a card puts you Down or out, or has nothing to answer', () => {
  sheet.open({ stress: 7, hp: 1, cards: [starter('Vent Rage'), { ...starter('Second Try'), stressCost: 0 }] });
  for (const [taps, warning] of [
    [[/^Use Vent Rage/], 'costs 1 HP and puts you Down'],
    [['Add a card', 'Add Frayed Nerves'], 'This puts the character out'],
    [[/^Use Second Try/], 'will only take its cost'],
  ] as const) {
    sheet.tap(...taps);
    expect(sheet.dialog).toHaveTextContent(warning);
    sheet.tap('Cancel');
  }
  sheet.shows({ stress: 7, boxes: 8, hp: 1 });
});

test('each new condition has its own offer to avoid it', () => {
  sheet.open({ cards: [starter('Shake It Off')] });
  sheet.tap('Add a condition', 'Poisoned', 'Add a condition', 'Prone', 'Take 1 damage', /^Shake It Off: Poisoned/);
  expect(sheet.texts('[aria-label=Conditions] [aria-label^=Remove]')).toEqual(['Prone']);
});

test('a dead sheet leads to its successor, and undoing the death mentions them', () => {
  sheet.open({ name: 'Ada' });
  sheet.tap('Choose death…', 'Ask the GM', 'The GM approves', 'Make a successor', 'Make the successor');
  expect(sheet.name).toHaveValue('');
  sheet.fill('Name', 'Kit');
  sheet.switchTo('Ada');
  expect(sheet.button('Open the successor')).toBeInTheDocument();
  expect(sheet.button('Make a successor')).toBeNull();
  sheet.tap(/^Undo: The GM approved/);
  expect(sheet.dock).toHaveTextContent('Their successor, Kit, is still among your characters.');
});

test('a refused field is pointed out on closing, and costs none of the other work', () => {
  sheet.open({});
  sheet.tap('Edit Stats');
  sheet.fill('Agility', '25');
  sheet.fill(sheet.fields('Stat name')[0], 'Speed');
  sheet.tap('Done');
  expect(sheet.alert).toHaveTextContent('One change isn’t saved. A stat must be a whole number from 0 to 20');
  sheet.tap('Close without it');
  expect(sheet.button('Roll Speed 4 stars')).toBeInTheDocument();
});

test('a counter takes large amounts, and a first maximum starts at its value', () => {
  sheet.open({ counters: [{ id: 'coins', name: 'Coins', value: 0, max: null }] });
  sheet.tap(/^Coins: 0/);
  sheet.fill('Amount', '350');
  sheet.tap(sheet.dialog?.querySelector('[type=submit]') ?? null, 'Edit counters', 'Maximum of Coins: more');
  expect(sheet.field('Maximum of Coins')).toHaveValue('350');
  sheet.fill('Maximum of Coins', '5');
  expect(sheet.alert?.textContent).toBe('This lowers Coins 350 → 5.');
  sheet.fill('Maximum of Coins', '500');
  sheet.tap('Done');
  expect(sheet.button(/^Coins: 350 \/ 500/)).toBeInTheDocument();
});
