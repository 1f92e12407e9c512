import { afterEach, describe, expect, test, vi } from 'vitest';
import { PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { randomId, rollDie, throwDice } from '../../../src/store/random.ts';
import { checkFor, faces } from '../../support/actions.ts';
import { sheet } from '../../support/characters.ts';

const RANGE = 2 ** 32;

/** Stands in for the browser's generator, and returns the draws that are still unused. */
function supply(draws: number[]): number[] {
  const left = [...draws];
  vi.stubGlobal('crypto', {
    getRandomValues: (into: Uint32Array) => {
      const draw = left.shift();
      if (draw === undefined) throw new Error('No draws are left.');
      return into.fill(draw);
    },
  });
  return left;
}

const run = (from: number, length: number) => Array.from({ length }, (_, index) => from + index);

afterEach(() => vi.unstubAllGlobals());

describe.each([4, 20, 36])('a die of %i sides', (sides) => {
  const fair = Math.floor(RANGE / sides) * sides;

  test.each([
    ['bottom', 0],
    ['top', fair - sides],
  ])('gives each face once from a run of draws at the %s of the fair range', (_, from) => {
    supply(run(from, sides));
    expect(run(0, sides).map(() => rollDie(sides))).toEqual(run(1, sides));
  });

  test('throws away every draw that would favour low faces', () => {
    const left = supply([...run(fair, RANGE - fair), 2]);
    expect([rollDie(sides), left]).toEqual([3, []]);
  });
});

test('rule 28: the sheet throws the dice that the check calls for', () => {
  supply([0, 3, 5, 19]);
  expect(throwDice(checkFor(sheet(PRESSURE)))).toEqual(faces(1, 4, 2));
  expect(throwDice(checkFor(sheet(STARS)))).toEqual(faces(20));
});

test('an id is made of digits and small letters', () => {
  supply([0, 9, 10, 35]);
  expect(randomId(4)).toBe('09az');
});
