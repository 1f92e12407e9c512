import { describe, expect, test } from 'vitest';
import type { Action } from '../../../src/rules/action.ts';
import { allows } from '../../../src/rules/apply.ts';
import { successorTo } from '../../../src/rules/creation.ts';
import { COMBINED, PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { statusOf } from '../../../src/rules/status.ts';
import {
  APPROVE,
  BOON,
  CALL,
  CHOSEN_DEATH,
  damage,
  deathRoll,
  earn,
  END_TURN,
  erase,
  OFFER,
  REST,
  stress,
  TASK_WAITING,
} from '../../support/actions.ts';
import { play, playWhatIsLegal, sheet, STARS_WITH_DEATH_ROLL, whyRefused } from '../../support/characters.ts';

describe('a chosen death', () => {
  test.each([
    ['under Stars', sheet(STARS)],
    ['under Pressure', sheet(PRESSURE)],
    ['while out and Down', sheet(COMBINED, { stress: 8, hp: 0 })],
  ])('rule 29: an approved last task ends in death %s', (_, before) => {
    expect(play(before, OFFER).dead).toBe(false);
    expect(play(before, OFFER, APPROVE).dead).toBe(true);
  });

  test.each<Action>([
    { type: 'answerLastTask', approved: false, answers: 'it' },
    { type: 'withdrawLastTask', answers: 'it' },
  ])('rule 29: %j leaves the character as they were', (answer) => {
    const before = sheet(COMBINED, { stress: 3 });
    expect(play(before, OFFER, answer)).toEqual(before);
  });

  test('rule 29: the GM can’t approve a death that the player never offered', () => {
    expect(whyRefused(sheet(STARS), APPROVE)).toMatch(/no longer waiting/);
  });

  test('rule 29: play goes on while a last task waits', () => {
    expect(play(sheet(STARS), OFFER, stress(2))).toMatchObject({ stress: 2, ...TASK_WAITING });
  });
});

describe('the death roll', () => {
  const out = sheet(STARS_WITH_DEATH_ROLL, { stress: 8 });

  test.each([
    ['with the rule off', sheet(STARS, { stress: 8 }), /is off/],
    ['before going out', { ...out, stress: 7 }, /who is out/],
    ['twice for one fall', play(out, CALL, deathRoll(10)), /at most once/],
  ])('rule 30: it can’t be called for %s', (_, before, reason) => {
    expect(whyRefused(before, CALL)).toMatch(reason);
  });

  test('rule 30: it needs both the GM’s call and the player’s consent', () => {
    expect(allows(out, deathRoll(1))).toBe(false);
    expect(play(out, CALL, { type: 'declineDeathRoll', answers: 'it' })).toEqual(out);
  });

  test('rule 30: neither stress nor a boost modifies it', () => {
    const outcomes = [1, 2, 19, 20].map((die) => statusOf(play({ ...out, boost: 5 }, CALL, deathRoll(die))));
    expect(outcomes).toEqual([['Dead'], ['Out'], ['Out'], ['−3✦']]);
  });

  test('rule 30: going out again allows another', () => {
    expect(allows(play(out, CALL, deathRoll(20), stress(1)), CALL)).toBe(true);
    expect(allows(play(out, CALL, deathRoll(10), REST, stress(8)), CALL)).toBe(true);
  });

  test.each<Action>([REST, erase(1), { type: 'setRules', rules: STARS }])(
    'rule 30: a call lapses on $type',
    (action) => {
      expect(allows(playWhatIsLegal(play(out, CALL, action), [stress(8)]), deathRoll(1))).toBe(false);
    },
  );
});

describe('after death', () => {
  const living = sheet(COMBINED, {
    name: 'Ada',
    player: 'Sam',
    stress: 8,
    hp: 0,
    stressBreak: true,
    earned: 12,
    spent: 5,
  });
  const dead = play(living, ...CHOSEN_DEATH);

  test('rule 31: the sheet shows Dead alone, and keeps what it held', () => {
    expect(statusOf(dead)).toEqual(['Dead']);
    expect(dead).toEqual({ ...living, dead: true, epitaph: 'Hold the bridge' });
  });

  test.each([stress(1), erase(1), damage(1), REST, BOON, END_TURN, earn(1), OFFER])(
    'rule 31: the dead can’t $type',
    (action) => {
      expect(whyRefused(dead, action)).toMatch(/dead/);
    },
  );

  test('rule 31: a death roll that was called for doesn’t wait on a dead character', () => {
    expect(play(sheet(STARS_WITH_DEATH_ROLL, { stress: 8 }), CALL, ...CHOSEN_DEATH).requests).toEqual([]);
  });

  test('rule 31: a mistaken death can be corrected', () => {
    expect(play(dead, { type: 'revive' })).toEqual(living);
  });

  test('rule 32: experience is earned and spent, never more than was earned', () => {
    const after = play(sheet(STARS), earn(5), { type: 'spend', amount: 3 });
    expect(after).toMatchObject({ earned: 5, spent: 3 });
    expect(whyRefused(after, { type: 'spend', amount: 3 })).toMatch(/only 5/);
  });

  test.each([0, 12])('rule 32: a successor starts fresh, with %i experience to spend', (earned) => {
    expect(successorTo(dead, 'bbbbbbbbbbbb', earned)).toEqual(
      sheet(COMBINED, { origin: 'bbbbbbbbbbbb', predecessor: dead.origin, player: 'Sam', earned }),
    );
  });
});
