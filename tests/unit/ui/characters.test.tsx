import { expect, test } from 'vitest';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { openTab } from '../../support/tabs.ts';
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

test('a deleted character can be restored until the bin is emptied', () => {
  sheet.open({ name: 'Mara', stress: 3 }, { name: 'Ilse' });
  sheet.tap('Characters', 'Delete Mara', 'Delete Ilse');
  const stored = () => openTab(new FakeStorage(new Map(Object.entries(localStorage)))).saved.all();
  expect(stored().map(({ view }) => view.character.binned)).toEqual([true, true]);
  sheet.tap('Empty the bin', 'Cancel', 'Restore Mara', 'Empty the bin', 'Delete for good');
  expect(sheet.section('Bin')).toBeNull();
  expect(JSON.stringify(Object.entries(localStorage))).not.toContain('Ilse');
  sheet.switchTo('Mara');
  sheet.shows({ stress: 3 });
});
