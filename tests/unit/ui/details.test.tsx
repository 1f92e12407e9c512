import { expect, test } from 'vitest';
import { STARS } from '../../../src/rules/ruleSet.ts';
import { tag } from '../../support/characters.ts';
import { sheet } from './sheet.tsx';

test('stats can be set, renamed, removed and added', () => {
  sheet.open({ rules: STARS });
  sheet.tap('Edit Stats', 'Combat: less', 'Remove Wisdom');
  sheet.fill(sheet.fields('Stat name').at(-1) ?? '', 'Magic');
  sheet.tap('Add another');
  sheet.fill(sheet.fields('Stat name').at(-1) ?? '', 'Luck');
  sheet.tap('Luck: more', 'Done');
  for (const name of ['Roll Combat 4 stars', 'Roll Magic 1 star', 'Roll Luck 2 stars']) {
    expect(sheet.button(name)).toBeInTheDocument();
  }
  expect(sheet.button(/^Roll (Wisdom|Special)/)).toBeNull();
});

test('a tag can be edited, and a new one left blank leaves no trace', () => {
  sheet.open({ tags: [tag()] });
  sheet.tap('Edit tags', '4 stars');
  sheet.fill('Tag name', 'Deserter');
  sheet.tap('Add another', 'Done');
  expect(sheet.button(/ready, exhaust$/)).toHaveAccessibleName(/^Deserter, 4 stars/);
});

test('a condition is named once, and removed by a tap', () => {
  sheet.open({});
  sheet.tap('Add a condition');
  sheet.fill('Another condition', 'Cursed');
  sheet.tap('Add the condition', 'Add a condition');
  sheet.fill('Another condition', 'cursed');
  sheet.tap('Add the condition');
  expect(sheet.alert).toHaveTextContent('Already Cursed.');
  sheet.tap('Close', 'Remove Cursed');
  expect(sheet.section('Conditions')).not.toHaveTextContent('Cursed');
});

test('a counter runs from 0 to its maximum', () => {
  sheet.open({ counters: [] });
  sheet.tap('Add a counter');
  sheet.fill(sheet.fields('Counter name').at(-1) ?? '', 'Drive');
  sheet.fill('Maximum of Drive', '3');
  sheet.tap('Done', 'Drive: minus 1');
  expect(sheet.alert).toHaveTextContent('Drive stops at 0.');
  sheet.tap('Drive: plus 1', 'Drive: 1 / 3');
  sheet.fill('Amount', '9');
  sheet.tap('Add 9');
  expect(sheet.button('Drive: 3 / 3')).toBeInTheDocument();
});

test('no more experience can be spent than was earned', () => {
  sheet.open({ earned: 1 });
  sheet.tap('Earn or spend experience', 'Amount: more', 'Spend 2');
  expect(sheet.alert).toHaveTextContent('only 1 has been earned');
  sheet.tap('Amount: less', 'Spend 1');
  expect(sheet.section('Experience')).toHaveTextContent('0 to spend · 1 earned · 1 spent');
});

test('a note keeps its title and text as written, and removing it can be undone', () => {
  const text = 'Owes <b>ten</b> gold\nto 李';
  sheet.open({});
  sheet.tap('Add a note');
  sheet.fill(sheet.fields('Title').at(-1) ?? '', 'Debts');
  sheet.fill('Text', text);
  sheet.tap('Done', /^Debts/, 'Remove note');
  expect(sheet.button(/^Debts/)).toBeNull();
  sheet.tap('Undo', /^Debts/);
  expect(sheet.field('Text')).toHaveValue(text);
});

test('the concept and the player show under the name', () => {
  sheet.open({});
  sheet.tap('Settings');
  sheet.fill('Concept', 'Tired captain');
  sheet.fill('Player', 'Sam');
  sheet.tap('Done');
  expect(document.querySelector('header')).toHaveTextContent('Tired captain · played by Sam');
});

test('experience buys and raises a tag at the game’s prices', () => {
  sheet.open({ earned: 5 });
  sheet.tap('Earn or spend experience');
  sheet.fill('A new tag', 'Brave');
  sheet.tap('Buy for 1', 'Raise Brave to 2✦ for 3', 'Raise Brave to 3✦ for 5');
  expect(sheet.alert).toHaveTextContent('That costs 5 experience, and there is 1 to spend.');
});

test('editing is out of sight until Edit is tapped, and so is whatever these rules lack', () => {
  sheet.open({ rules: STARS });
  expect(sheet.buttons(/^(Add a (tag|note|counter)|Edit )/)).toEqual([]);
  expect(document.querySelector('main')).not.toHaveTextContent(/Load|Weapon|card|HP/);
  sheet.tap('Edit');
  expect(sheet.texts('main h2')).toEqual(['Stress', 'Tags', 'Counters', 'Stats', 'Notes']);
});

test('a wounded character isn’t called Steady', () => {
  sheet.open({ hp: 1 });
  sheet.shows({ status: 'Wounded' });
});

test('a ready-made character is one tap from the start screen, and new ones all look different', () => {
  sheet.open();
  sheet.tap(/^Ragna Holt/);
  expect(sheet.button('Attack with Axe 4d4 + d10')).toBeInTheDocument();
  sheet.tap('Characters', /^Stars/, 'Characters', /^Pressure/, 'Characters');
  const colours = [...document.querySelectorAll('li [data-colour]')].map((emblem) =>
    emblem.getAttribute('data-colour'),
  );
  expect(new Set(colours).size).toBe(3);
});
