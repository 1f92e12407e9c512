import { expect, test } from 'vitest';
import { sheet } from './sheet.tsx';

test('a duplicate starts the same and then goes its own way', () => {
  sheet.open({ name: 'Mara', stress: 3 });
  sheet.tap('Characters');
  sheet.tap('Duplicate Mara');
  sheet.switchTo('Mara (copy)');
  sheet.tap('Take 1 stress');
  sheet.shows({ stress: 4 });
  sheet.switchTo('Mara');
  sheet.shows({ stress: 3 });
});

test('the address of a character who isn’t here leads to those who are', () => {
  sheet.open({ name: 'Mara' });
  sheet.go('#/sheet/nobodyishere');
  expect(sheet.texts('main a')).toContainEqual(expect.stringMatching(/^Mara/));
});
