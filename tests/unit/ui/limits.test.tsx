import { expect, test } from 'vitest';
import { card, tag } from '../../support/characters.ts';
import { sheet } from './sheet.tsx';

const ids = (count: number) => Array.from({ length: count }, (_, index) => ({ id: `item${index}` }));

test('an amount must be a whole number from 1 to 99', () => {
  sheet.open({});
  sheet.tap('More stress options');
  for (const amount of ['0', '100', '1.5', '-2', 'lots', '']) {
    sheet.fill('Amount', amount);
    sheet.tap(/^Take.* stress$/);
    expect(sheet.alert).toHaveTextContent('An amount must be a whole number from 1 to 99.');
  }
  sheet.shows({ stress: 0 });
});

test('a 201st tag is refused', () => {
  sheet.open({ tags: ids(200).map(tag) });
  sheet.tap('Add a tag');
  sheet.fill(sheet.fields('Tag name').at(-1) ?? '', 'X');
  expect(sheet.alert).toHaveTextContent('There is room for up to 200 tags.');
});

test('a 201st card is refused', () => {
  sheet.open({ cards: ids(200).map(card) });
  sheet.tap('Add a card', 'Add Berserker');
  expect(sheet.alert).toHaveTextContent('There is room for up to 200 cards.');
});

test('a note that is too long stays on screen to be shortened', () => {
  sheet.open({});
  sheet.tap('Add a note');
  sheet.fill('Text', 'word '.repeat(2001));
  sheet.tap('Done');
  expect(sheet.alert).toHaveTextContent('A note can have up to 10,000 characters; this has 10,005.');
  expect(sheet.field('Text')).toHaveValue('word '.repeat(2001));
});

test('a 21st note is refused', () => {
  sheet.open({ notes: ids(20).map(({ id }) => ({ id, name: id, text: '' })) });
  sheet.tap('Add a note');
  sheet.fill('Title', 'One more');
  expect(sheet.alert).toHaveTextContent('There is room for up to 20 notes.');
});

test('a whole sheet stops at 250,000 characters', () => {
  sheet.open({
    notes: ids(19).map(({ id }) => ({ id, name: '', text: 'word '.repeat(2000) })),
    cards: ids(29).map(({ id }) => card({ id, text: 'word '.repeat(400) })),
  });
  sheet.tap('Add a note');
  sheet.fill('Text', 'word '.repeat(500));
  expect(sheet.alert).toHaveTextContent('A sheet can hold up to 250,000 characters');
});
