import { expect, test } from 'vitest';
import { chanceToPass, percent } from '../../../src/rules/dice/odds.ts';
import { PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { checkFor } from '../../support/actions.ts';
import { sheet } from '../../support/characters.ts';

function everyThrow(dice: number, sides: number): number[][] {
  if (dice === 0) return [[]];
  return everyThrow(dice - 1, sides).flatMap((rest) => Array.from({ length: sides }, (_, face) => [face + 1, ...rest]));
}

const DIFFICULTIES = Array.from({ length: 45 }, (_, index) => index + 1);

function byCounting(dice: number, sides: number, bonus: number): number[] {
  const totals = everyThrow(dice, sides).map((thrown) => thrown.reduce((total, face) => total + face, bonus));
  return DIFFICULTIES.map((difficulty) => totals.filter((total) => total >= difficulty).length / totals.length);
}

test.each([-25, -3, 0, 4, 20])('the odds of d20 with a bonus of %i match a count of every face', (bonus) => {
  const planned = checkFor(sheet({ ...STARS, criticals: 0 }), { extra: bonus }, 0);
  expect(DIFFICULTIES.map((difficulty) => chanceToPass(planned, difficulty))).toEqual(byCounting(1, 20, bonus));
});

test.each([1, 2, 3, 5, 7])('the odds of %id4 match a count of every throw', (dice) => {
  const planned = checkFor(sheet(PRESSURE), {}, dice);
  expect(DIFFICULTIES.map((difficulty) => chanceToPass(planned, difficulty))).toEqual(byCounting(dice, 4, 0));
});

test.each([
  [0, '0%'],
  [4 ** -8, 'under 0.1%'],
  [0.55, '55%'],
  [5 / 16, '31.3%'],
  [1 - 4 ** -8, 'over 99.9%'],
  [1, '100%'],
])('a chance of %d reads as %s', (chance, words) => {
  expect(percent(chance)).toBe(words);
});

test.each([
  [2, 22, 0.1],
  [2, 1, 0.9],
  [1, 22, 0.05],
  [1, 1, 0.95],
  [2, 12, 0.5],
])('rule 33: with %i critical faces, d20 + 1 passes %i with a chance of %d', (criticals, difficulty, chance) => {
  expect(chanceToPass(checkFor(sheet({ ...STARS, criticals }), {}, 1), difficulty)).toBe(chance);
});

test('rule 41: the odds of an attack match a count of every throw that beats Evasion', () => {
  const attack = { ...checkFor(sheet(PRESSURE), {}, 2), weapon: { name: 'Staff', die: 8 as const } };
  const totals = everyThrow(2, 4).flatMap(([one, two]) => everyThrow(1, 8).map(([die]) => one + two + die));
  expect(chanceToPass(attack, 9)).toBe(totals.filter((total) => total > 9).length / totals.length);
});
