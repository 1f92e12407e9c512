import { expect, test } from 'vitest';
import { whyInvalid } from '../../../src/formats/validate.ts';
import { Action } from '../../../src/rules/action.ts';
import { Character } from '../../../src/rules/character.ts';
import { copyOf } from '../../../src/rules/creation.ts';
import { COMBINED, PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { damage, earn, rename, stress } from '../../support/actions.ts';
import { card, play, sheet, tag, whyRefused } from '../../support/characters.ts';

const letters = (length: number) => 'x'.repeat(length);

test.each<[string, number, string, (size: number) => Action]>([
  ['stress', 99, '1 to 99', (size) => stress(size)],
  ['experience', 99_999, '1 to 99,999', (size) => earn(size)],
  ['damage', 99, '1 to 99', (size) => damage(size)],
  ['a card’s cost', 99, '0 to 99', (stressCost) => ({ type: 'saveCard', card: card({ stressCost }) })],
  ['boxes', 20, '1 to 20', (boxes) => ({ type: 'setBoxes', boxes })],
  ['HP', 50, '1 to 50', (maxHp) => ({ type: 'setMaxHp', maxHp })],
  ['a stat', 20, '0 to 20', (value) => ({ type: 'saveStat', list: 'stats', stat: { id: 'a', name: '', value } })],
  ['a name', 200, 'up to 200 characters', (size) => rename(letters(size))],
  ['a card’s text', 2000, 'up to 2,000', (size) => ({ type: 'saveCard', card: card({ text: letters(size) }) })],
  ['a note', 10_000, 'up to 10,000', (size) => ({ type: 'writeNote', id: 'a', text: letters(size) })],
])('%s can reach %i and no more', (_, most, words, actionOfSize) => {
  expect(whyInvalid(Action, actionOfSize(most))).toBeUndefined();
  expect(whyInvalid(Character, play(sheet(COMBINED), actionOfSize(most)))).toBeUndefined();
  expect(whyInvalid(Action, actionOfSize(most + 1))?.refused).toContain(words);
});

test.each([0, -1, 1.5, NaN, Infinity, '3', null])('%s is not an amount', (amount) => {
  expect(whyInvalid(Action, { type: 'takeStress', amount })?.refused).toMatch(/whole number from 1 to 99/);
});

test.each([null, 7, {}, { type: 'toString' }, { type: 'fly' }])('%j is not an action', (input) => {
  expect(whyInvalid(Action, input)?.refused).toMatch(/not an action/);
});

test.each<[number, string, (id: string) => Action]>([
  [200, 'tags', (id) => ({ type: 'saveTag', tag: tag({ id }) })],
  [200, 'cards', (id) => ({ type: 'saveCard', card: card({ id }) })],
  [20, 'notes', (id) => ({ type: 'writeNote', id })],
  [50, 'conditions', (id) => ({ type: 'gainCondition', condition: { id, name: id } })],
  [60, 'counters', (id) => ({ type: 'saveCounter', counter: { id, name: id, max: null } })],
  [50, 'stats', (id) => ({ type: 'saveStat', list: 'stats', stat: { id, name: id, value: 1 } })],
  [50, 'Aspects', (id) => ({ type: 'saveStat', list: 'aspects', stat: { id, name: id, value: 1 } })],
])('a sheet holds %i %s and no more', (most, what, add) => {
  const additions = Array.from({ length: most }, (_, index) => add(String(index)));
  const full = play(sheet(COMBINED, { stats: [], aspects: [], counters: [] }), ...additions);
  expect(whyInvalid(Character, full)).toBeUndefined();
  expect(whyRefused(full, add('extra'))).toContain(`up to ${most} ${what}`);
});

test('cards can’t take a track past 20 boxes', () => {
  const longest = sheet(PRESSURE, { boxes: 20 });
  expect(whyRefused(longest, { type: 'saveCard', card: card({ boxes: 1 }) })).toMatch(/up to 20 boxes/);
});

test('a sheet holds 250,000 characters of text, and can still be played and shortened', () => {
  const cards = Array.from({ length: 125 }, (_, index) => card({ id: String(index), name: '', text: letters(2000) }));
  const full = sheet(PRESSURE, { stats: [], aspects: [], cards });
  expect(whyInvalid(Character, full)).toBeUndefined();
  expect(whyRefused(full, rename('A'))).toContain('250,000');
  expect(play(full, stress(1), { type: 'remove', list: 'cards', id: '0' }, rename('A')).name).toBe('A');
});

test('experience stops at 99,999', () => {
  expect(whyRefused(sheet(STARS, { earned: 99_999 }), earn(1))).toContain('99,999');
});

test.each([
  [9, 3],
  [-9, 0],
])('a counter at 1 of 3, changed by %i, stops at %i', (by, value) => {
  const before = sheet(STARS, { counters: [{ id: 'a', name: 'Drive', max: 3, value: 1 }] });
  expect(play(before, { type: 'count', counter: 'a', by }).counters).toMatchObject([{ value }]);
});

test.each([
  ['Ada', 'Ada (copy)'],
  [letters(200), letters(200)],
])('a duplicate says so in its name only where there is room (%#)', (name, copied) => {
  expect(copyOf(sheet(STARS, { name }), 'bbbbbbbbbbbb', 2).name).toBe(copied);
});

test.each<[Partial<Character>, RegExp]>([
  [{ stress: 9 }, /track of 8/],
  [{ hp: 6 }, /above its maximum/],
  [{ spent: 1 }, /More experience/],
  [{ tags: [tag(), tag()] }, /share one id/],
  [{ requests: [{ kind: 'hit', id: 'it', size: 2, hpBefore: 5, hurtBefore: false }] }, /last hit/],
])('a sheet that play could never reach is refused with the reason (%#)', (fields, reason) => {
  expect(whyInvalid(Character, sheet(COMBINED, fields))?.refused).toMatch(reason);
});
