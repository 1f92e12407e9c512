import { expect, test } from 'vitest';
import { STARS } from '../../../src/rules/ruleSet.ts';
import { starter, tag } from '../../support/characters.ts';
import { sheet } from './sheet.tsx';

test('nine boxes, bonus bands and a Quick Rest of 3 are previewed, played and explained', () => {
  sheet.open({ rules: STARS });
  sheet.tap('House rules', 'Stress boxes: more', 'Remove band 3');
  sheet.fill('Band 1, stars', '1');
  sheet.fill('Band 2, stars', '2');
  sheet.fill('Quick Rest recovers', '3');
  const preview = document.querySelector('[aria-label="Preview of the track"]');
  expect(preview?.querySelectorAll('[role=checkbox]')).toHaveLength(9);
  expect(preview).toHaveTextContent('+2✦');
  sheet.tap('Review changes');
  expect(sheet.dialog).toHaveTextContent('Stress boxes: 8 → 9');
  sheet.tap('Use these rules');

  sheet.tap('Stress 8');
  sheet.shows({ boxes: 9, status: '+2✦' });
  sheet.tap('Quick Rest');
  sheet.shows({ stress: 5 });
  sheet.tap('Rules help');
  expect(sheet.dialog).toHaveTextContent('Rolls take +1✦ at 2–3, +2✦ at 4–8. At 9 you are out');
  expect(sheet.dialog).toHaveTextContent('A Quick Rest recovers 3 stress.');
});

test('impossible settings are refused with the reason', () => {
  sheet.open({ rules: STARS });
  sheet.tap('House rules');
  sheet.tap('Resist');
  expect(sheet.alert).toHaveTextContent('Resist trades HP for stress, so it needs HP.');
  sheet.tap('Starting HP: more', 'A pool of d4s');
  expect(sheet.alert).toHaveTextContent('they need the d20');
  sheet.tap('Review changes');
  expect(sheet.dialog).toHaveAccessibleName('House rules');
});

test('a change of rules says what it will do, keeps what it hides, and can be undone', () => {
  sheet.open({ stress: 7, tags: [tag()], cards: [starter('Berserker')] });
  sheet.tap('House rules', 'Pressure', 'Review changes');
  expect(sheet.dialog).toHaveTextContent('stress 7 → 5');
  expect(sheet.dialog).toHaveTextContent('Hidden, but kept for rules that use them: 1 tag');
  sheet.tap('Use these rules');
  expect(sheet.section('Tags')).toBeNull();
  sheet.tap('Undo');
  sheet.shows({ stress: 7, boxes: 8 });

  sheet.tap('Redo', 'House rules', 'Stars', 'Review changes', 'Use these rules');
  expect(sheet.section('Tags')).toHaveTextContent('Old Soldier');
  expect(sheet.section('Feature cards')).toBeNull();
});

test('rules help covers only the rules in use', () => {
  sheet.open({ rules: STARS });
  sheet.tap('Rules help');
  expect(sheet.texts('dialog h2')).toEqual(['How to play: Stars', 'Stress', 'Recovery', 'Rolls', 'Death']);
});
