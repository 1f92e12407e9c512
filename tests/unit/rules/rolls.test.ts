import { describe, expect, test } from 'vitest';
import type { Action } from '../../../src/rules/action.ts';
import { Throw } from '../../../src/rules/dice/check.ts';
import { formula, outcomeOfThrow, workingOut } from '../../../src/rules/dice/dice.ts';
import { cardsOnOffer } from '../../../src/rules/offers.ts';
import { COMBINED, PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import {
  checkFor,
  damage,
  earn,
  END_TURN,
  faces,
  gain,
  playCard,
  QUICK_REST,
  rename,
  REST,
  roll,
  stress,
} from '../../support/actions.ts';
import { play, sheet, starter, tag, whyRefused } from '../../support/characters.ts';

describe('a d20 and stars', () => {
  const soldier = sheet(STARS, { stress: 5, tags: [tag()] });

  test('rule 25: a roll adds the stat, a tag, extra stars and the stress modifier', () => {
    expect(workingOut(checkFor(soldier, { tag: 'tag', extra: 1 }), faces(12))).toBe(
      '12 + 3 Combat + 2 Old Soldier + 1 extra − 2 stress = 16',
    );
  });

  test.each([
    [8, false],
    [9, true],
    [10, true],
  ])('rule 25: whether %i + 1 passes a difficulty of 10 is %s', (die, verdict) => {
    expect(outcomeOfThrow(checkFor(soldier, { difficulty: 10 }), faces(die)) === 1).toBe(verdict);
  });

  test('rule 25: only a ready tag can be added', () => {
    const action = roll(soldier, faces(12), { tag: 'tag' });
    expect(whyRefused(play(soldier, action), action)).toMatch(/exhausted/);
  });

  test('rule 25: a new character has the nine stats, with the starting spread', () => {
    const names = 'Agility Charisma Combat Intelligence Perception Proficiency Toughness Wisdom'.split(' ');
    expect(soldier.stats.map(({ name }) => name)).toEqual([...names, expect.any(String)]);
    expect(soldier.stats.map(({ value }) => value).toSorted((a, b) => b - a)).toEqual([5, 4, 4, 3, 3, 3, 2, 2, 1]);
  });
});

describe('a pool of d4s', () => {
  const pooled = sheet(PRESSURE, { stress: 4 });

  test.each([
    [3, 0, '3d4'],
    [3, 2, '5d4'],
    [3, -1, '2d4'],
    [1, -3, '1d4'],
    [0, 0, '1d4'],
    [0, 2, '2d4'],
  ])('rule 26: an Aspect of %i with %i advantage rolls %s', (aspect, extra, dice) => {
    expect(formula(checkFor(pooled, { extra }, aspect))).toBe(dice);
  });

  test('rule 26: the dice are summed, and meeting the difficulty passes', () => {
    const against7 = checkFor(pooled, { difficulty: 7 });
    expect([outcomeOfThrow(against7, faces(1, 4, 2)), outcomeOfThrow(against7, faces(1, 4, 1))]).toEqual([1, -1]);
  });

  test('rule 26: a new character has the fifteen Aspects', () => {
    expect(pooled.aspects.map(({ name }) => name).join(' ')).toBe(
      'Agility Fortitude Ingenuity Control Presence Endurance Finesse Reflex Poise Discipline Resilience Grit Insight Tact Willpower',
    );
  });
});

describe('Resistance Checks and rerolls', () => {
  const [FAIL, PASS] = [faces(1, 1, 1), faces(4, 4, 4)];
  const ready = sheet(PRESSURE, { cards: [starter('Second Try')] });
  const resistance = (thrown: Throw, stake = 2) => roll(ready, thrown, { difficulty: 8, stake });
  const again = (thrown: Throw) => playCard('Second Try', { thrown });

  test('rule 27: the stake is marked only on a failure, and overflows like any stress', () => {
    expect(play(ready, resistance(PASS)).stress).toBe(0);
    expect(play(ready, resistance(FAIL)).stress).toBe(2);
    expect(play(ready, resistance(FAIL, 7))).toMatchObject({ stress: 5, hp: 3, stressBreak: true });
  });

  test('rule 27: a passed reroll gives back the stake, but not the card’s cost', () => {
    expect(play(ready, resistance(FAIL), again(PASS)).stress).toBe(1);
  });

  test('rule 27: a failed reroll doesn’t mark the stake twice', () => {
    expect(play(ready, resistance(FAIL), again(FAIL)).stress).toBe(3);
  });

  test('rule 27: a passed reroll takes back the stake’s HP, Stress Break and hurt', () => {
    const free = sheet(PRESSURE, { stress: 4, cards: [{ ...starter('Second Try'), stressCost: 0 }] });
    const after = play(free, resistance(FAIL, 3), again(PASS));
    expect(after).toMatchObject({ stress: 4, hp: 5, stressBreak: false, hurt: false });
  });

  test('rule 27: overflow from the card’s own cost stays after a passed reroll', () => {
    const after = play({ ...ready, stress: 4 }, resistance(FAIL, 3), again(PASS));
    expect(after).toMatchObject({ stress: 4, hp: 4, stressBreak: true, hurt: true });
  });

  test('rule 27: a reroll keeps the first roll’s modifiers', () => {
    const calm = sheet(COMBINED, { cards: [starter('Second Try')] });
    expect(play(calm, roll(calm, faces(1), { difficulty: 10, stake: 4 }), again(faces(7))).stress).toBe(1);
  });

  test.each([
    ['a reroll', again(FAIL)],
    ['ending the turn', END_TURN],
    ['a Quick Rest', QUICK_REST],
    ['a rest', REST],
    ['a roll that passes', resistance(PASS)],
  ])('rule 27: after %s, the reroll is no longer offered, and is refused at no cost', (_, action) => {
    const later = play(ready, resistance(FAIL), action);
    expect(cardsOnOffer(later)).toEqual([]);
    expect(whyRefused(later, again(PASS))).toMatch(/no longer be made again/);
  });

  test.each<Action>([damage(1), earn(1), { type: 'boost', amount: 1, from: 'Bram' }, gain('Prone')])(
    'rule 27: a reroll still gives the stake back after $type',
    (between) => {
      expect(play(ready, resistance(FAIL), between, again(PASS))).toMatchObject({
        stress: 1,
        lastRoll: { thrown: PASS },
      });
    },
  );

  test('rule 27: a passed reroll leaves the hurt and the Break that something else brought meanwhile', () => {
    const free = sheet(PRESSURE, { stress: 4, cards: [{ ...starter('Second Try'), stressCost: 0 }] });
    expect(play(free, resistance(FAIL, 2), damage(1), again(PASS))).toMatchObject({
      hp: 4,
      hurt: true,
      stressBreak: false,
    });
    expect(play(free, resistance(FAIL, 2), stress(1), again(PASS))).toMatchObject({
      hp: 4,
      hurt: true,
      stressBreak: true,
    });
  });

  test('rule 27: editing the sheet leaves the reroll on offer', () => {
    expect(cardsOnOffer(play(ready, resistance(FAIL), rename('Ada')))).toHaveLength(1);
  });

  test.each<Throw>([FAIL, { kind: 'typed', natural: 7 }, { kind: 'judged', passed: false }])(
    'rule 28: a failure counts when it is $kind',
    (thrown) => {
      expect(play(ready, resistance(thrown)).stress).toBe(2);
    },
  );

  test('rule 28: a Resistance Check needs to be told how it went', () => {
    expect(whyRefused(ready, resistance({ kind: 'untold' }))).toMatch(/pass or fail/);
  });

  test('rule 28: real dice spend the tag without a result', () => {
    const soldier = sheet(STARS, { tags: [tag()] });
    expect(play(soldier, roll(soldier, { kind: 'untold' }, { tag: 'tag' })).tags).toEqual([tag({ exhausted: true })]);
  });

  test('rule 28: a reroll card works without a recorded roll', () => {
    expect(play(ready, playCard('Second Try', { answers: undefined })).stress).toBe(1);
  });

  test.each<Throw>([faces(1, 1), faces(1, 1, 5), { kind: 'typed', natural: 2 }, { kind: 'typed', natural: 13 }])(
    'rule 28: 3d4 can’t show %j',
    (thrown) => {
      expect(whyRefused(ready, roll(ready, thrown))).toContain('3d4');
    },
  );
});
