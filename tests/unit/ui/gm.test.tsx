import { fireEvent } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Character } from '../../../src/rules/character.ts';
import { PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { STARS_WITH_DEATH_ROLL, starter, tag } from '../../support/characters.ts';
import { sheet } from './sheet.tsx';

const group = (name: string) => document.querySelector(`[role=group][aria-label="${name}"]`);
const within = (name: string, label: string) =>
  [...(group(name)?.querySelectorAll('button') ?? [])].find((one) =>
    (one.getAttribute('aria-label') ?? one.textContent).startsWith(label),
  ) ?? null;
const marked = (name: string) => group(name)?.querySelectorAll('[aria-label^="Stress "][aria-checked=true]').length;
const STAR = (name: string) => ({ name, rules: STARS });

function openParty(...characters: Partial<Character>[]): void {
  sheet.open(...characters);
  sheet.tap('Party');
}

function addFoe(name: string): void {
  sheet.fill('Foe’s name', name);
  fireEvent.keyDown(sheet.field('Foe’s name'), { key: 'Enter' });
}

test('a foe takes a name and Enter, duplicates, and is out of All’s reach', () => {
  openParty(STAR('Ada'));
  addFoe('Acolyte');
  sheet.tap(
    within('Acolyte', 'Stress 2'),
    /^Acolyte Difficulty 13/,
    'Prone',
    'Duplicate',
    'Select all',
    'Take 1 stress',
  );
  expect(['Ada', 'Acolyte', 'Acolyte 2'].map(marked)).toEqual([1, 2, 0]);
  expect(group('Acolyte')).toHaveTextContent('Prone');
  sheet.tap('Undo', 'Undo');
  expect(group('Acolyte 2')).toBeNull();
});

test('a scene is prepared unseen, played, and put away', () => {
  openParty(STAR('Ada'));
  addFoe('Guard');
  sheet.tap('Show Guard', 'Scenes');
  sheet.fill('New scene’s name', 'Crypt');
  sheet.tap('Add a scene');
  addFoe('Wight');
  sheet.tap('Show Wight', 'Ada');
  expect(sheet.section('The scene')).toHaveTextContent(/^Guard Steady$/);
  sheet.tap('Party', 'Play this scene', 'Scenes', 'Put away: Untitled scene', 'Done', 'Ada');
  expect(sheet.section('The scene')).toHaveTextContent(/^Wight Steady$/);
});

test('a clock fills by taps, and the GM’s notes outlast the scene and a reload', () => {
  openParty(STAR('Ada'));
  sheet.tap('Add a clock');
  sheet.fill('Clock’s name', 'Alarm');
  sheet.tap('4', 'Add the clock', /^Alarm: plus/, /^Alarm: plus/, /^Alarm: plus/, 'Alarm: minus 1', 'Notes on Ada');
  expect(within('Alarm', 'Alarm: plus')).toHaveAccessibleName('Alarm: plus 1, from 2 of 4');
  sheet.fill('Your notes', 'Is the heir');
  sheet.tap('Drive on the card', 'Done', 'Scenes', 'Add a scene', 'Play this scene');
  sheet.reload();
  expect(group('Ada')).toHaveTextContent('Is the heir');
  expect(group('Ada')).not.toHaveTextContent('Drive');
  expect(group('Alarm')).toBeNull();
});

test('a called check is answered in one tap, with a tag first, or by the GM', () => {
  openParty(STAR('Ada'), { ...STAR('Bram'), tags: [tag()] }, STAR('Cole'), { ...STAR('Dara'), stress: 8 });
  sheet.tap('Call a check', 'Wisdom', 'Hide the difficulty');
  sheet.fill('Difficulty', '12');
  sheet.fill('Stake', '3');
  sheet.tap('Call');
  expect(sheet.dock).toHaveTextContent('Skipped Dara');
  sheet.tap('Ada');
  sheet.loadDice(9, 9, 4);
  sheet.tap('Answer the call: Wisdom, 3 stress at stake');
  expect(sheet.dock).toHaveTextContent('9 + 2 Wisdom = 11. Failure: stress 0 → 3');
  sheet.tap('Party', 'Bram', 'Add to it…', 'Old Soldier +2', 'Roll');
  expect(sheet.rollResult).toHaveTextContent('Success');
  sheet.tap('Party');
  expect(sheet.section('Called check')).toHaveTextContent('1 passed · 1 failed · waiting for Cole');
  sheet.tap('Roll for them');
  expect(['Ada', 'Bram', 'Cole'].map(marked)).toEqual([3, 0, 3]);
  sheet.tap('Undo', 'End the call');
  expect([marked('Cole'), sheet.button('Roll for them'), sheet.section('Called check')]).toEqual([0, null, null]);
});

test('rule 35: banes buy stress, Tension or a complication from the card, and Tension is cashed for one more', () => {
  openParty(STAR('Ada'));
  sheet.tap('Call a check', 'Wisdom', '19 Expert', 'Call');
  sheet.loadDice(5);
  sheet.tap('Roll for them', 'Tension, for 2 banes', 'Stress, for 1 bane');
  expect([marked('Ada'), within('Tension', 'Tension: plus')?.textContent]).toEqual([1, '1']);
  sheet.tap('Cash 1 Tension for a bane');
  expect(group('Ada')).toHaveTextContent('Failure: 2 banes');
  sheet.tap('Undo', 'Complication, for 1 bane');
  expect([sheet.button(/^Stress, for/), within('Tension', 'Tension: plus')?.textContent]).toEqual([null, '1']);
});

test('a called Reflex check sets the order, and Undo takes back a turn’s recovery with the turn', () => {
  openParty({ name: 'Ada', rules: PRESSURE }, { name: 'Bram', rules: PRESSURE, stress: 2, cards: [starter('Monk')] });
  addFoe('Wight');
  sheet.tap('Call a check', 'Reflex', 'Call');
  sheet.loadDice(1, 1, 4, 4);
  sheet.tap(within('Ada', 'Roll for'), 'Roll for them', 'Fight in this order', 'Start the fight', 'Next turn');
  const now = () => sheet.texts('[aria-label="Turn order"] [aria-current=true]');
  expect(sheet.texts('[aria-label="Turn order"] li')).toEqual(['Bram', 'Ada', 'Wight']);
  expect([now(), marked('Bram')]).toEqual([['Ada'], 1]);
  sheet.tap('Undo');
  expect([now(), marked('Bram')]).toEqual([['Bram'], 2]);
  sheet.tap('Next turn', 'Next turn', 'Ada');
  expect(sheet.texts('[aria-label=Turn]')).toEqual(['The GM’s turn']);
  expect(sheet.section('The scene')).not.toHaveTextContent('Wight');
  sheet.tap('Party', 'Order…', 'End the fight');
  expect(sheet.button('Start a fight')).toBeInTheDocument();
});

test('damage is two taps and a condition three, and buttons that the rules lack are gone', () => {
  openParty({ name: 'Ada', rules: PRESSURE }, { name: 'Bram', rules: PRESSURE });
  sheet.tap('Select all', 'Take 2 damage', 'Condition', 'Prone');
  sheet.shows({ hp: 6 });
  expect([group('Ada'), group('Bram')].map((one) => one?.textContent.includes('Prone'))).toEqual([true, true]);
  sheet.tap('More…', 'House rules…', /^Stars/, 'Use these rules');
  expect(['Take 1 damage', 'Damage…', 'Quick Rest', 'Downtime'].flatMap(sheet.buttons)).toEqual([]);
  expect(sheet.section('Recent history')).not.toHaveTextContent('Changed the rules');
});

test('a fatal death roll stays on its card, and the recap tells of it', () => {
  openParty({ name: 'Ada', rules: STARS_WITH_DEATH_ROLL, stress: 8 });
  sheet.tap('Death roll…', 'The GM calls for it');
  sheet.loadDice(1);
  sheet.tap('Consent and roll', 'Done');
  expect(group('Ada')).toHaveTextContent('Death roll: 1 Ada dies.');
  sheet.tap('Tonight’s recap');
  expect(sheet.field('Recap')).toHaveValue(
    'Deaths\n- Ada died.\n\nRolls\n- Ada: Consented to a death roll and rolled 1. Dead.',
  );
});
