import { expect, test } from 'vitest';
import { PRESSURE_WITH_RESIST } from '../../support/characters.ts';
import { sheet } from './sheet.tsx';

test('an older line can be undone and redone, keeping what came after', () => {
  sheet.open({});
  sheet.tap('Take 3 stress', 'Take 1 damage', 'Take 1 stress', 'History', /^Undo: Took 3 stress/);
  expect(sheet.dialog).toHaveTextContent('Took 1 stress: stress 0 → 1.');
  sheet.shows({ stress: 1, hp: 4 });
  sheet.tap(/^Redo: Took 3 stress/);
  sheet.shows({ stress: 4, hp: 4 });
});

test('an undo that a later line depends on is refused, naming that line', () => {
  sheet.open({ rules: PRESSURE_WITH_RESIST });
  sheet.tap('Take 1 damage', /^Resist 1/, 'History', /^Undo: Took 1 damage/);
  expect(sheet.alert).toHaveTextContent('A later line depends on it: “Resisted 1 damage');
  sheet.shows({ stress: 2, hp: 5 });
});

test('a tap that changes nothing says so, and leaves nothing to undo', () => {
  sheet.open({});
  sheet.tap('Heal 1 HP');
  expect(sheet.alert).toHaveTextContent('HP is already at its maximum.');
  sheet.tap('Undo');
  expect(sheet.alert).toHaveTextContent('There is nothing to undo.');
});
