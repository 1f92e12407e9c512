import { afterEach, expect, test } from 'vitest';
import { takeInRuleSet, useRuleSets } from '../../../src/store/ruleSets.ts';
import { MARA } from '../../support/party.ts';
import { sheet } from './sheet.tsx';

afterEach(() => useRuleSets.setState({ saved: [] }));

function saveGrim(): void {
  sheet.open({ ...MARA, stats: [{ id: 'guts', name: 'Guts', value: 4 }] });
  sheet.tap('House rules', 'Stress boxes: more', 'Review changes', 'Use and save…');
  sheet.fill('Name of these rules', 'Stars');
  sheet.tap('Save the rules');
  expect(sheet.alert).toHaveTextContent('Stars is one of Brink’s own.');
  sheet.fill('Name of these rules', 'Grim');
  sheet.tap('Save the rules', 'Close');
}

test('saved rules start a fresh character with their stats, counters and cards', () => {
  saveGrim();
  sheet.tap('Characters', /^Grim your own/);
  sheet.shows({ boxes: 9, stress: 0 });
  expect(sheet.buttons(/^(Roll |Use Sorcerer|Drive: 0)/)).toHaveLength(3);
  expect(document.body).toHaveTextContent('Playing by Grim');
  sheet.tap('Characters', 'Delete Grim', 'Delete the rules');
  expect(sheet.button(/^Grim/)).toBeNull();
});

test('an imported rule set never replaces one of the same name', () => {
  saveGrim();
  const [own] = useRuleSets.getState().saved;
  const other = { ...own, rules: { ...own.rules, boxes: 12 } };
  expect([own, other, other].map(takeInRuleSet)).toEqual(['Grim', 'Grim 2', 'Grim 2']);
  expect(useRuleSets.getState().saved.map(({ rules }) => rules.boxes)).toEqual([9, 12]);
});
