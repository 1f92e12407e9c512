import { expect, test } from 'vitest';
import { PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { PRESSURE_WITH_RESIST, starter, tag } from '../../support/characters.ts';
import { sheet } from './sheet.tsx';

test('bubbles mark up to the one tapped and erase back to it, and pips do the reverse', () => {
  sheet.open({ stress: 5 });
  sheet.tap('Stress 5');
  sheet.shows({ stress: 4 });
  sheet.tap('Stress 2');
  expect(sheet.dock).toHaveTextContent('Erased 2 stress as a correction: stress 4 → 2.');
  sheet.tap('HP 5');
  sheet.shows({ hp: 4 });
  sheet.tap('HP 2');
  sheet.shows({ hp: 2 });
  sheet.tap('HP 5');
  sheet.shows({ stress: 2, hp: 5 });
});

test('erasing while out asks first, citing the rule', () => {
  sheet.open({ rules: STARS, stress: 8 });
  sheet.tap('Stress 8');
  expect(sheet.dialog).toHaveTextContent('Only a full Rest ends being out.');
  sheet.tap('Cancel');
  sheet.shows({ stress: 8 });
  sheet.tap('Stress 8');
  sheet.tap('Erase as a correction');
  sheet.shows({ stress: 7, status: '−3✦' });
});

test('any amount of stress can be taken with a cause, or recovered over time', () => {
  sheet.open({ rules: STARS });
  sheet.tap('More stress options');
  sheet.fill('Amount', '4');
  sheet.tap('Amount: more', 'Fear');
  expect(sheet.dialog).toHaveTextContent('stress 0 → 5');
  sheet.tap('Take 5 stress');
  expect(sheet.dock).toHaveTextContent('Took 5 stress from fear: stress 0 → 5.');
  sheet.tap('More stress options', 'Amount: more', 'Recover 2 over time');
  sheet.shows({ stress: 3 });
});

test('a hit lands at once, and offers only the trades that fit and the cards that reduce it', () => {
  sheet.open({ rules: PRESSURE_WITH_RESIST, stress: 1, cards: [starter('Shrug Off')] });
  sheet.tap('Take 3 damage');
  sheet.shows({ hp: 2 });
  expect(sheet.buttons(/^Resist/).map(({ textContent }) => textContent)).toEqual([
    'Resist 1: +2 Stress',
    'Resist 2: +4 Stress',
  ]);
  sheet.tap('Shrug Off (1 Stress)', 'Resist 1: +2 Stress');
  sheet.shows({ stress: 4, hp: 4 });
  expect(sheet.button(/^Resist/)).toBeNull();
});

test('raw damage is measured against a threshold that the sheet remembers', () => {
  sheet.open({ rules: PRESSURE });
  sheet.tap('More HP options');
  sheet.tap('Raw damage');
  sheet.fill('Serious threshold', '6');
  sheet.fill('Amount', '12');
  expect(sheet.dialog).toHaveTextContent('HP 5 → 2');
  sheet.tap('Take 12 raw damage');
  expect(sheet.dock).toHaveTextContent('Took 12 raw damage against a threshold of 6: HP 5 → 2.');
  sheet.tap('More HP options');
  sheet.tap('Raw damage');
  expect(sheet.field('Serious threshold')).toHaveValue('6');
});

test('a tag is exhausted by a tap, and recovered even while out', () => {
  sheet.open({ rules: STARS, stress: 8, tags: [tag()] });
  sheet.tap(/^Old Soldier.*ready/, /^Old Soldier.*exhausted/);
  expect(sheet.dock).toHaveTextContent('Spent two boons to recover Old Soldier.');
  expect(sheet.button(/^Old Soldier.*ready/)).toBeInTheDocument();
});

test('an Aspect shows and prints its score', () => {
  sheet.open({ rules: PRESSURE, aspects: [{ id: 'grit', name: 'Grit', value: 0 }] });
  expect(sheet.button('Roll Grit 0')).toBeInTheDocument();
  sheet.tap('Print');
  expect(sheet.section('Preview')).toHaveTextContent(/Grit\s*0/);
});
