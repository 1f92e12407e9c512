import { describe, expect, test } from 'vitest';
import type { Action } from '../../../src/rules/action.ts';
import { allows } from '../../../src/rules/apply.ts';
import { resistable, tapPip } from '../../../src/rules/hp.ts';
import { PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { statusOf } from '../../../src/rules/status.ts';
import { damage, earn, END_TURN, erase, playCard, QUICK_REST, rename, resist, stress } from '../../support/actions.ts';
import {
  card,
  play,
  playWhatIsLegal,
  PRESSURE_WITH_RESIST,
  sheet,
  starter,
  whyRefused,
} from '../../support/characters.ts';

describe('losing and healing HP', () => {
  test('rule 10: HP stops at 0, which is Down and not dead', () => {
    const after = play(sheet(PRESSURE), damage(99));
    expect([after.hp, after.dead, statusOf(after)]).toEqual([0, false, ['Down']]);
  });

  test('rule 10: healing stops at the maximum', () => {
    expect(play(sheet(PRESSURE, { hp: 3 }), { type: 'heal', amount: 9 }).hp).toBe(5);
  });

  test.each([
    [5, 5, 4, 'takeDamage'],
    [5, 3, 3, 'takeDamage'],
    [1, 1, 0, 'takeDamage'],
    [1, 4, 4, 'heal'],
  ])('rule 10: at %i HP, tapping pip %i leaves %i', (hp, pip, left, type) => {
    const before = sheet(PRESSURE, { hp });
    const action = tapPip(before, pip);
    expect([play(before, action).hp, action.type]).toEqual([left, type]);
  });

  test('rule 10: a Down character can use a card only on the hit that downed them', () => {
    const down = play(sheet(PRESSURE, { hp: 1, cards: [starter('Shrug Off'), starter('Berserker')] }), damage(1));
    expect(whyRefused(down, playCard('Berserker'))).toMatch(/Down/);
    expect(play(down, playCard('Shrug Off')).hp).toBe(1);
    expect(whyRefused(play(down, END_TURN), playCard('Shrug Off'))).toMatch(/Down/);
  });

  test('rule 10: rules without HP have no damage, and nobody is Down', () => {
    expect(whyRefused(sheet(STARS), damage(1))).toMatch(/no HP/);
    expect(statusOf(sheet(STARS))).toEqual([]);
  });

  test.each([
    [0, 5],
    [1, 4],
    [5, 4],
    [6, 3],
    [11, 3],
    [12, 2],
    [99, 2],
  ])('rule 13: against a threshold of 6, raw damage of %i leaves %i of 5 HP', (raw, hp) => {
    expect(playWhatIsLegal(sheet(PRESSURE, { threshold: 6 }), [{ type: 'takeRawDamage', raw }]).hp).toBe(hp);
  });

  test('rule 13: raw damage needs a threshold', () => {
    expect(whyRefused(sheet(PRESSURE), { type: 'takeRawDamage', raw: 4 })).toMatch(/threshold/);
  });
});

describe('softening a hit', () => {
  const fighter = sheet(PRESSURE_WITH_RESIST, { cards: [starter('Shrug Off'), starter('Vent Rage')] });

  test.each([
    [0, 3, 2],
    [0, 1, 1],
    [2, 3, 1],
    [3, 3, 1],
    [4, 3, 0],
  ])('rule 11: at %i of 5 stress, a hit of %i has %i trades that fit whole', (marked, size, trades) => {
    const hit = play({ ...fighter, stress: marked }, damage(size));
    expect(resistable(hit)).toBe(trades);
    expect(allows(hit, resist(trades + 1))).toBe(false);
  });

  test('rule 11: a hit lands at once, and each trade gives 1 HP back for 2 stress', () => {
    const hit = play(fighter, damage(3));
    expect(hit).toMatchObject({ stress: 0, hp: 2 });
    expect(play(hit, resist(1))).toMatchObject({ stress: 2, hp: 3 });
    expect(play(hit, resist(1), resist(1))).toMatchObject({ stress: 4, hp: 4 });
  });

  test('rule 11: Resist is refused where the rule is off', () => {
    expect(whyRefused(play(sheet(PRESSURE), damage(1)), resist(1))).toMatch(/off/);
  });

  test('rule 11: at 1 HP, a hit of 2 must be softened twice', () => {
    const hit = play({ ...fighter, hp: 1 }, damage(2));
    expect(play(hit, resist(1)).hp).toBe(0);
    expect(play(hit, playCard('Shrug Off')).hp).toBe(0);
    expect(play(hit, resist(2)).hp).toBe(1);
    expect(play(hit, playCard('Shrug Off'), resist(1))).toMatchObject({ hp: 1, stress: 3 });
  });

  test.each<Action>([stress(1), erase(1), { type: 'heal', amount: 1 }, END_TURN, QUICK_REST])(
    'rule 11: a hit closes after $type',
    (action) => {
      const later = play({ ...fighter, stress: 1 }, damage(2), action);
      expect([allows(later, resist(1)), allows(later, playCard('Shrug Off'))]).toEqual([false, false]);
    },
  );

  test.each([earn(1), rename('Ada')])('rule 11: a hit stays open after $type', (action) => {
    expect(play(fighter, damage(2), action, resist(1)).hp).toBe(4);
  });

  test('rule 11: only the latest hit is open', () => {
    expect(resistable(play(fighter, damage(2), damage(1)))).toBe(1);
  });

  test.each([
    ['overflow', [stress(6), erase(5)]],
    ['a card’s cost', [stress(1), playCard('Vent Rage')]],
  ])('rule 12: HP lost to %s can’t be resisted or reduced', (_, actions) => {
    const after = play(fighter, ...actions);
    expect([after.hp, allows(after, resist(1)), allows(after, playCard('Shrug Off'))]).toEqual([4, false, false]);
  });

  test('rule 12: a card that reduces a hit doesn’t reduce its own overflow', () => {
    const full = sheet(PRESSURE, { stress: 5, cards: [card({ effect: 'reduce', amount: 9 })] });
    expect(play(full, damage(2), playCard('card'))).toMatchObject({ hp: 4, stressBreak: true, hurt: true });
  });
});
