import { expect, test } from 'vitest';
import { STARS } from '../../../src/rules/ruleSet.ts';
import { STARS_WITH_DEATH_ROLL } from '../../support/characters.ts';
import { sheet } from './sheet.tsx';

const OUT = { name: 'Mara', rules: STARS_WITH_DEATH_ROLL, stress: 8 };

test('a last task kills only if the GM approves, and the death can be undone or corrected', () => {
  sheet.open({ stress: 2 });
  sheet.tap('Choose death…', 'Ask the GM', 'The GM refuses');
  sheet.shows({ status: '−1✦' });

  sheet.tap('Choose death…', 'Ask the GM', 'The GM approves', 'Take 1 stress');
  expect(sheet.alert).toHaveTextContent('A dead character takes no more actions.');
  sheet.shows({ stress: 2, status: 'Dead' });
  sheet.tap('Undo');
  sheet.shows({ status: '−1✦' });
  sheet.tap('Redo', 'Correct this death');
  sheet.shows({ status: '−1✦' });
});

test('the death roll is offered once it is switched on, and the player can decline it', () => {
  sheet.open({ rules: STARS, stress: 8 });
  expect(sheet.button('Death roll…')).toBeNull();
  sheet.flipSetting('Death roll');
  sheet.tap('Death roll…', 'The GM calls for it', 'Decline');
  expect(sheet.dock).toHaveTextContent('Declined the death roll.');
  sheet.shows({ status: 'Out' });
});

for (const [die, fate, status] of [
  [1, 'Mara dies.', 'Dead'],
  [19, 'Mara lives, but is still out.', 'Out'],
  [20, 'Mara gets back up.', '−3✦'],
] as const) {
  test(`a death roll of ${die} leaves the status ${status}, and no second roll`, () => {
    sheet.open(OUT);
    sheet.loadDice(die);
    sheet.tap('Death roll…', 'The GM calls for it', 'Consent and roll');
    expect(sheet.dialog).toHaveTextContent(`${die} ${fate}`);
    sheet.tap('Done');
    sheet.shows({ status });
    expect(sheet.button('Death roll…')).toBeNull();
  });
}

test('a death roll can be read from a real d20', () => {
  sheet.open(OUT);
  sheet.tap('Death roll…', 'The GM calls for it', 'Consent, with a real d20', '20', 'Done');
  sheet.shows({ stress: 7 });
});

test('a successor is offered all the experience earned, which can be changed', () => {
  sheet.open({ name: 'Mara', dead: true, earned: 14, spent: 9 });
  sheet.tap('Make a successor');
  expect(sheet.field('Starting experience')).toHaveValue('14');
  sheet.tap('Starting experience: less', 'Make the successor');
  expect(sheet.section('Experience')).toHaveTextContent('13 to spend');
  sheet.switchTo('Mara');
  sheet.shows({ status: 'Dead' });
});
