import { describe, expect, test } from 'vitest';
import { Action } from '../../../src/rules/action.ts';
import { unspentOn } from '../../../src/rules/boons.ts';
import { Character } from '../../../src/rules/character.ts';
import { counterFor } from '../../../src/rules/counters.ts';
import { totalOf } from '../../../src/rules/dice/dice.ts';
import { STARTING_COUNTERS } from '../../../src/rules/kit.ts';
import { verdictInWords } from '../../../src/rules/outcome.ts';
import type { RollChoices } from '../../../src/rules/rolls.ts';
import { STARS } from '../../../src/rules/ruleSet.ts';
import { checkFor, END_TURN, faces, REST, roll } from '../../support/actions.ts';
import { play, tag, whyRefused, sheet } from '../../support/characters.ts';

const driven = (value: number) =>
  STARTING_COUNTERS.map((counter) => (counter.role === 'drive' ? { ...counter, value } : counter));
const fresh = sheet(STARS, { tags: [tag({ stars: 5 })], counters: driven(2) });

function rolled(character: Character, stat: number, die: number, choices: Partial<RollChoices>): Character {
  return play(character, { type: 'roll', check: checkFor(character, choices, stat), thrown: faces(die), opens: 'it' });
}
const again = (die: number): Action => ({ type: 'doubleDown', answers: 'it', thrown: faces(die) });
const buy = (on: 'stress' | 'tag' | 'drive' | 'story'): Action => ({
  type: 'spendBoon',
  on,
  tag: 'tag',
  answers: 'it',
});
const verdictOn = ({ lastRoll }: Character) => lastRoll && verdictInWords(lastRoll);

test.each([
  ['a 20 against 22', rolled(fresh, 1, 20, { difficulty: 22 }), 'Critical success against 22, for 10 boons'],
  [
    'a 2 with ten stars',
    rolled(fresh, 5, 2, { tag: 'tag', difficulty: 10 }),
    'Critical failure against 10, for 2 banes',
  ],
  [
    'two Drive at 4 stress',
    rolled({ ...fresh, stress: 4 }, 3, 13, { drive: 2, difficulty: 16 }),
    'Success against 16, for 2 boons',
  ],
  [
    'a 12, then a 19',
    play(rolled(fresh, 3, 12, { difficulty: 13 }), again(19)),
    'Overwhelming success against 13, for 8 boons',
  ],
  ['a 12, then a 5', play(rolled(fresh, 3, 12, { difficulty: 13 }), again(5)), 'Failure against 13, for 2 banes'],
  [
    'two critical failures',
    play(rolled(fresh, 3, 1, { difficulty: 25 }), again(2)),
    'Legendary failure against 25, for 48 banes',
  ],
  [
    'Drive on two criticals',
    play(rolled(fresh, 3, 20, { drive: 1, difficulty: 12 }), again(19)),
    'Legendary success against 12, for 9 boons',
  ],
  ['a failure with a stake', rolled(fresh, 3, 5, { difficulty: 16, stake: 1 }), 'Failure against 16'],
  [
    'a 19 where only 20 is critical',
    rolled(sheet({ ...STARS, criticals: 1 }), 1, 19, { difficulty: 22 }),
    'Failure against 22, for 5 banes',
  ],
  [
    'a 20 with criticals off',
    rolled(sheet({ ...STARS, criticals: 0 }), 1, 20, { difficulty: 22 }),
    'Failure against 22, for 5 banes',
  ],
])('rules 33–37: %s', (_, character, verdict) => {
  expect(verdictOn(character)).toBe(verdict);
});

test('rule 33: a tag that doesn’t fit adds one star less, and is still exhausted', () => {
  const after = rolled(fresh, 1, 10, { tag: 'tag', tagFits: false });
  expect([after.lastRoll && totalOf(after.lastRoll.check, faces(10)), after.tags[0].exhausted]).toEqual([15, true]);
});

test('rule 34: each band of difficulty brings two more boons', () => {
  const boons = [1, 12, 13, 15, 16, 18, 19, 21, 22, 24, 25, 99].map(
    (difficulty) => unspentOn(rolled(fresh, 1, 20, { difficulty })).boons,
  );
  expect(boons).toEqual([2, 2, 4, 4, 6, 6, 8, 8, 10, 10, 12, 12]);
});

describe('rule 35', () => {
  const lucky = rolled({ ...fresh, stress: 1 }, 1, 20, { tag: 'tag', difficulty: 16 });

  test('boons buy a stress for 1, a tag for 2, a Drive for 2, and no more than there are', () => {
    const spent = play(lucky, buy('stress'), buy('tag'), buy('drive'));
    expect([spent.stress, spent.tags[0].exhausted, counterFor(spent, 'drive')?.value, unspentOn(spent).boons]).toEqual([
      0,
      false,
      3,
      1,
    ]);
    expect(whyRefused(spent, buy('drive'))).toMatch(/has 1 left/);
  });

  test('they outlast a turn, and lapse at the next roll or rest', () => {
    expect(unspentOn(play({ ...lucky, hurt: true }, END_TURN)).boons).toBe(6);
    expect(whyRefused(play(lucky, REST), buy('story'))).toMatch(/is over/);
    const next: Action = { type: 'roll', check: checkFor(lucky, { difficulty: 16 }), thrown: faces(20), opens: 'next' };
    expect(whyRefused(play(lucky, next), buy('story'))).toMatch(/is over/);
  });

  test('a bane buys a stress', () => {
    const bane: Action = { type: 'spendBane', on: 'stress', answers: 'it' };
    const after = play(rolled(fresh, 1, 5, { difficulty: 10 }), bane);
    expect(after.stress).toBe(1);
    expect(whyRefused(after, bane)).toMatch(/has 0 left/);
  });
});

test('rule 36: doubling down is open once, before anything is spent', () => {
  const lucky = rolled(fresh, 1, 20, { difficulty: 16 });
  expect(whyRefused(play(lucky, again(20)), again(20))).toMatch(/once/);
  expect(whyRefused(play(lucky, buy('story')), again(20))).toMatch(/have been spent/);
});

test('rule 36: the stake follows the outcome that stands, and is marked once', () => {
  const staked = (die: number) => rolled(fresh, 3, die, { difficulty: 13, stake: 2 });
  const marks = [
    [15, 5],
    [5, 15],
    [5, 5],
    [15, 15],
  ].map(([first, second]) => play(staked(first), again(second)).stress);
  expect(marks).toEqual([2, 0, 2, 0]);
});

test('rule 37: Drive is taken from the counter, and must be there', () => {
  expect(counterFor(rolled(fresh, 1, 5, { drive: 2 }), 'drive')?.value).toBe(0);
  expect(whyRefused(fresh, roll(fresh, faces(5), { drive: 3 }))).toBe('There isn’t 3 Drive to spend.');
});

test('rule 28: the sheet’s own dice can’t be corrected', () => {
  const correction: Action = { type: 'correctRoll', answers: 'it', thrown: { kind: 'typed', natural: 20 } };
  expect(whyRefused(rolled(fresh, 1, 5, {}), correction)).toMatch(/Only real dice/);
});

test('rule 38: a tag costs 1, then 3, 5, 7 and 9', () => {
  const steps: Action[] = [
    { type: 'buyTag', id: 'new', name: 'Brave' },
    ...[2, 3, 4, 5].map((to): Action => ({ type: 'raiseTag', tag: 'new', to })),
  ];
  const spent = steps.map((_, index) => play(sheet(STARS, { earned: 25 }), ...steps.slice(0, index + 1)).spent);
  expect(spent).toEqual([1, 4, 9, 16, 25]);
});
