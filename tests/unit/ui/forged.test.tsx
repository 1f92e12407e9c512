import { expect, test } from 'vitest';
import { Character } from '../../../src/rules/character.ts';
import { upTo } from '../../../src/rules/numbers.ts';
import { FORGED } from '../../../src/rules/ruleSet.ts';
import { sheet } from './sheet.tsx';

const scoundrel = (name: string, fields: Partial<Character> = {}) => ({ name, rules: FORGED, ...fields });

test('a push that fills the track asks first, and the trauma is named afterwards', () => {
  sheet.open(scoundrel('Ada', { stress: 7 }));
  sheet.tap('Roll Prowl 2 dots', /^Push for a die/);
  expect(sheet.rollResult).toHaveTextContent(/3d6.*Critical 7\.4%/);
  sheet.tap('Roll');
  sheet.loadDice(6, 2, 6);
  sheet.tap('Do it anyway');
  expect(sheet.rollResult).toHaveTextContent(/Critical.*6, 2, 6/);
  sheet.shows({ stress: 0, status: 'Trauma' });
  sheet.tap('Name the trauma', 'Reckless', 'Close');
  expect(sheet.section('Traumas')).toHaveTextContent(/1 of 4.*Reckless/);
});

test('real dice resist with one tap on the face, and a vice can overindulge', () => {
  sheet.open(scoundrel('Ada'));
  sheet.flipSetting('I roll real dice');
  sheet.tap(/^Roll Prowess/, '4', 'Record the roll', 'Done');
  sheet.shows({ stress: 2 });
  sheet.tap('Indulge vice');
  expect(sheet.button('Two 6s')).toBeNull();
  sheet.tap('5', 'Record the roll');
  sheet.shows({ stress: 0, status: 'Overindulged' });
  sheet.tap('Overindulged: told');
  sheet.shows({ status: 'Steady' });
});

test('harm is lowered by armour, offered as a penalty, and healed', () => {
  sheet.open(scoundrel('Ada'));
  sheet.tap('Take harm…');
  sheet.fill('What it is', 'Cut');
  sheet.tap(/^3:/, 'Take level 3 harm', 'Armour against Cut', 'Roll Prowl 2 dots', 'Cut applies: −1');
  expect(sheet.rollResult).toHaveTextContent('1d6');
  sheet.tap('Close', 'Heal…', 'Critical: 5 ticks');
  expect(sheet.texts('[aria-label="Level 1"] button')).toEqual(['Cut']);
  expect(sheet.dock).toHaveTextContent('Healed by 5 ticks: healing 0 → 1, worst harm 2 → 1.');
  expect(['Rest', 'Downtime', 'Quick Rest', 'None'].flatMap(sheet.buttons)).toEqual([]);
});

test('in one browser, a teammate assists and joins a group action', () => {
  sheet.open(scoundrel('Ada'), scoundrel('Pike'));
  sheet.tap('Assist…', 'Assist Pike', 'Roll Prowl 2 dots', 'Lead a group action');
  sheet.loadDice(1, 2);
  sheet.tap('Roll');
  sheet.switchTo('Pike');
  sheet.tap('Join Ada’s Prowl');
  sheet.loadDice(1, 1, 5);
  sheet.tap('Roll');
  expect(sheet.rollResult).toHaveTextContent('Partial success');
  sheet.switchTo('Ada');
  sheet.shows({ stress: 2 });
  expect(sheet.button('End the group action (best of 2: partial success)')).toBeInTheDocument();
});

test('the GM calls for resistance, and a retired character gets a successor', () => {
  sheet.open(scoundrel('Ada', { stress: 8, traumas: upTo(3).map((id) => ({ id: String(id), name: 'Cold' })) }));
  sheet.tap('Party', 'Call a check', 'Resolve');
  expect(sheet.fields('Difficulty')).toEqual([]);
  sheet.tap('Call');
  sheet.loadDice(2);
  sheet.tap('Roll for them');
  sheet.shows({ status: 'Retired Trauma' });
  sheet.tap('Make a successor', 'Make the successor');
  sheet.shows({ stress: 0, boxes: 9, status: 'Steady' });
});
