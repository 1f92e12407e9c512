import { expect, test } from 'vitest';
import { Character } from '../../../src/rules/character.ts';
import { FORGED, STARS } from '../../../src/rules/ruleSet.ts';
import { SIX } from '../../support/party.ts';
import { sheet } from './sheet.tsx';

const cards = () => [...document.querySelectorAll('main [role=group]')];
const cardOf = (name: string) => document.querySelector(`[role=group][aria-label="${name}"]`);
const box = (name: string, label: string) => cardOf(name)?.querySelector(`[aria-label="${label}"]`) ?? null;
const report = () => document.querySelector('[aria-label="Group action"]');
const seating = () => cards().map((one) => one.getAttribute('aria-label'));

/** Everyone's marked stress or held HP, in seat order. */
const marks = (what: 'Stress' | 'HP') =>
  cards().map((one) => one.querySelectorAll(`[aria-label^="${what} "][aria-checked=true]`).length);

function openParty(characters: Partial<Character>[], ...ticked: string[]): void {
  sheet.open(...characters);
  sheet.tap('Party', ...ticked.map((name) => `Select ${name}`));
}

test('a card shows its state, takes taps and opens its sheet', () => {
  openParty(SIX);
  expect(sheet.texts('[aria-label=Status]')).toEqual(['−2✦', 'Out', 'Stress Break Full', 'Down', 'Steady', 'Steady']);
  expect(cardOf('Mara Voss')).toHaveTextContent('Prone');
  sheet.tap(box('Finn', 'Stress 3'));
  sheet.tap(box('Finn', 'HP 5'));
  sheet.tap(/^Finn/);
  expect(sheet.name).toHaveValue('Finn');
  sheet.shows({ stress: 3, hp: 4 });
});

test('stress reaches only the ticked, and is undone and redone in one step', () => {
  openParty(SIX);
  sheet.tap('Take 2 stress');
  expect(sheet.alert).toHaveTextContent('Tick one or more characters first');
  for (const name of ['Edda', 'Finn']) sheet.tap(box(name, `Select ${name}`));
  sheet.tap('Take 2 stress');
  expect(marks('Stress')).toEqual([4, 8, 5, 0, 2, 3]);
  sheet.tap('Undo');
  expect(marks('Stress')).toEqual([4, 8, 5, 0, 0, 1]);
  expect(report()).toHaveTextContent(/^Undone for Edda, Finn: Took 2 stress/);
  sheet.tap('Redo');
  expect(marks('Stress')).toEqual([4, 8, 5, 0, 2, 3]);
});

test('the line beside Undo is about what Undo would take back, and the feed has it all', () => {
  openParty(SIX, 'Edda');
  sheet.tap('Stress…');
  sheet.fill('What happened (optional)', 'The mast falls');
  sheet.tap('Give 1 stress');
  sheet.tap(box('Finn', 'HP 5'));
  expect(report()).toHaveTextContent(/^Finn: .*1 damage/);
  expect(sheet.texts('[aria-label="Recent history"] li').join('\n')).toMatch(
    /^Finn.*1 damage.*\nEdda.*The mast falls.*$/,
  );
});

test('damage and rests say who was skipped and why, and each is undone in one step', () => {
  openParty(SIX, 'all');
  sheet.tap('Damage…', 'Give 1 damage');
  expect(marks('HP')).toEqual([1, 0, 4, 0, 0, 4]);
  expect(report()).toHaveTextContent(/Skipped Bram, Edda: .*HP/);
  sheet.tap('Undo', 'Quick Rest');
  expect(marks('Stress')).toEqual([3, 8, 4, 0, 0, 0]);
  expect(report()).toHaveTextContent('Skipped Bram, Edda: These rules have no Quick Rest.');
  sheet.tap('Undo', 'Rest');
  expect(marks('Stress')).toEqual([0, 0, 0, 0, 0, 0]);
  expect(marks('HP')).toEqual([5, 0, 5, 5, 0, 5]);
  expect(report()).toHaveTextContent('Skipped Edda: Already rested');
  sheet.tap('Undo');
  expect(marks('Stress')).toEqual([4, 8, 5, 0, 0, 1]);
  expect(marks('HP')).toEqual([2, 0, 5, 0, 0, 5]);
});

test('a form that reaches nobody says why, and keeps what was written', () => {
  openParty([SIX[4], SIX[5]], 'Edda');
  sheet.tap('More…', 'Give a card…', 'Write your own');
  sheet.fill('Card name', 'Sea Legs');
  sheet.tap('Give this card');
  expect(sheet.dialog).toHaveTextContent('Skipped Edda: These rules have no feature cards.');
  expect(sheet.field('Card name')).toHaveValue('Sea Legs');
});

test('a new fight, experience, a card and house rules each reach the sheets as one step', () => {
  openParty([{ name: 'Ada', hurt: true }, SIX[4]], 'all');
  sheet.tap('More…', 'New fight');
  expect(report()).toHaveTextContent(/^Ada: .*Skipped Edda: Already on a fresh turn/);
  sheet.tap('More…', 'Give experience…', 'Give 1 experience');
  expect(report()).toHaveTextContent(/^Ada, Edda: .*1 experience/);
  sheet.tap('More…', 'Give a card…', 'Give Monk');
  expect(report()).toHaveTextContent(/^Ada: .*Monk.*Skipped Edda: /);
  sheet.tap('More…', 'House rules…', /^Pressure/, 'Use these rules');
  expect(marks('HP')).toEqual([5, 5]);
  sheet.tap('Undo');
  expect(marks('HP')).toEqual([5, 0]);

  sheet.tap('Ada');
  expect(sheet.button(/^End turn/)).toBeInTheDocument();
  sheet.tap('Party');
  sheet.tap('Undo', 'Undo', 'Undo', 'Undo');
  expect(sheet.alert).toHaveTextContent('There is nothing to undo.');
});

test('the benched sit out of group actions, and come back to their own seat', () => {
  openParty([{ name: 'Ada' }, { name: 'Bram' }, { name: 'Cole' }], 'Bram');
  sheet.tap('More…', 'Send to the bench');
  sheet.tap('Select all');
  sheet.tap('Take 1 stress', 'Bring back Bram');
  expect(marks('Stress')).toEqual([1, 0, 1]);
  expect(seating()).toEqual(['Ada', 'Bram', 'Cole']);
});

test('the dead are among the fallen, and a successor takes the seat', () => {
  openParty([{ name: 'Ada' }, { name: 'Bram', dead: true }, { name: 'Cole' }]);
  expect(seating()).toEqual(['Ada', 'Cole']);
  expect(sheet.section('The fallen')).toHaveTextContent('Bram');
  expect(sheet.section('On the bench')).toBeNull();
  sheet.tap('Bram');
  sheet.tap('Make a successor', 'Make the successor');
  expect(sheet.name).toHaveValue('');
  sheet.fill('Name', 'Heir');
  sheet.tap('Party');
  expect(seating()).toEqual(['Ada', 'Heir', 'Cole']);
});

test('a Stress Break is resolved from the card, with a note that reaches the feed', () => {
  openParty([SIX[2]]);
  sheet.tap('Resolve the Break');
  sheet.fill('What happened (optional)', 'Freezes at the helm');
  sheet.tap('Resolve');
  sheet.shows({ status: 'Full' });
  expect(sheet.section('Recent history')).toHaveTextContent('Freezes at the helm');
});

test.each([
  ['show under rules that have them', FORGED, true],
  ['are out of sight under rules that don’t', STARS, false],
])('on a card and on paper, harm and trauma %s', (_, rules, shown) => {
  const conditions = [
    { id: 'cut', name: 'Cut', level: 2 },
    { id: 'prone', name: 'Prone' },
  ];
  openParty([{ name: 'Pike', rules, conditions, traumas: [{ id: 'cold', name: 'Cold' }] }]);
  const words = () =>
    ['Prone', 'Cut', 'Cold'].map((word) => document.querySelector('main')?.textContent.includes(word));
  expect(words()).toEqual([true, shown, shown]);
  sheet.tap('Print');
  expect(words()).toEqual([true, shown, shown]);
  sheet.tap('GM summary');
  expect(words()).toEqual([true, shown, shown]);
});
