import { expect, test } from 'vitest';
import type { Character } from '../../../src/rules/character.ts';
import { differencesBetween } from '../../../src/rules/differences.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { sheet, tag } from '../../support/characters.ts';

const HERE = sheet(COMBINED, { name: 'Mara', tags: [tag()] });
const noted = (text: string) => ({ ...HERE, notes: [{ id: 'log', name: 'Log', text }] });

test('where a character sits is no difference', () => {
  expect(differencesBetween(HERE, { ...HERE, seat: 9, benched: true, binned: true })).toEqual([]);
});

test.each<[string, Partial<Character>, string, string]>([
  ['Name', { name: 'Mara Voss' }, 'Mara', 'Mara Voss'],
  ['Stress', { stress: 1 }, '0 of 8', '1 of 8'],
  ['Status', { dead: true }, '', 'Dead'],
  ['Resist', { rules: { ...COMBINED, resist: true } }, 'off', 'on'],
  ['Old Soldier (tag)', { tags: [tag({ exhausted: true })] }, '2✦', '2✦, exhausted'],
  ['Old Soldier (tag)', { tags: [] }, '2✦', ''],
])('a difference in %s shows both sides', (what, fields, one, other) => {
  expect(differencesBetween(HERE, { ...HERE, ...fields })).toEqual([{ what, one, other }]);
});

test('two long notes are quoted from where they part', () => {
  const start = 'We sailed north for a week. '.repeat(20);
  const [difference] = differencesBetween(noted(`${start}We owe ten gold.`), noted(`${start}We owe two gold.`));
  expect(difference?.one).toMatch(/^“….*We owe ten gold\.”$/);
  expect(difference?.other).toMatch(/^“….*We owe two gold\.”$/);
});
