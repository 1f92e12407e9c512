import { describe, expect, test } from 'vitest';
import { whyInvalid } from '../../../src/formats/validate.ts';
import { Action, CAUSES } from '../../../src/rules/action.ts';
import { allows, apply } from '../../../src/rules/apply.ts';
import { COMBINED, PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { isOut, modifierOf, statusOf } from '../../../src/rules/status.ts';
import { tapBubble } from '../../../src/rules/stress.ts';
import { stretchesOf } from '../../../src/rules/track.ts';
import {
  BOON,
  CALL,
  checkFor,
  damage,
  deathRoll,
  END_TURN,
  erase,
  faces,
  playCard,
  QUICK_REST,
  resist,
  REST,
  roll,
  stress,
} from '../../support/actions.ts';
import { COMBINED_WITH_RESIST, play, playWhatIsLegal, sheet, starter, whyRefused } from '../../support/characters.ts';

describe('marking stress', () => {
  test('rule 1: stress adds to what is already marked', () => {
    expect(play(sheet(STARS), stress(2), stress(1)).stress).toBe(3);
  });

  test.each([
    ['Stars', STARS, [0, 0, -1, -1, -2, -2, -3, -3]],
    ['Combined', COMBINED, [0, 0, -1, -1, -2, -2, -3, -3]],
    ['Pressure', PRESSURE, [0, 0, 0, 0, 0, 0]],
  ])('rule 2: under %s, only the highest band reached modifies a roll', (_, rules, modifiers) => {
    expect(modifiers.map((__, level) => modifierOf(sheet(rules, { stress: level })))).toEqual(modifiers);
  });

  test('rule 2: the track is labelled with its bands', () => {
    expect(stretchesOf(STARS, 8)).toEqual([
      { from: 2, to: 3, meaning: -1 },
      { from: 4, to: 5, meaning: -2 },
      { from: 6, to: 7, meaning: -3 },
      { from: 8, to: 8, meaning: 'out' },
    ]);
  });

  test.each([undefined, ...CAUSES])('rule 7: stress can have the cause %s', (cause) => {
    const action: Action = { type: 'takeStress', amount: 1, cause };
    expect(whyInvalid(Action, action)).toBeUndefined();
    expect(play(sheet(PRESSURE), action).stress).toBe(1);
  });

  test('rule 7: an ability costs stress only through a card on the sheet', () => {
    expect(whyInvalid(Action, { type: 'takeStress', amount: 1, cause: 'ability' })).toBeDefined();
    expect(whyRefused(sheet(PRESSURE), playCard('Berserker'))).toMatch(/isn’t on this sheet/);
  });

  test.each([
    [2, 3],
    [9, 0],
  ])('rule 8: when %i of 5 stress fades with time, %i is left', (amount, left) => {
    expect(play(sheet(STARS, { stress: 5 }), { type: 'fadeStress', amount }).stress).toBe(left);
  });

  test.each([
    [7, 7, 'takeStress'],
    [6, 6, 'takeStress'],
    [5, 4, 'eraseStress'],
    [2, 2, 'eraseStress'],
  ])('rule 9: at stress 5, tapping bubble %i leaves %i', (bubble, left, type) => {
    const before = sheet(STARS, { stress: 5 });
    const action = tapBubble(before, bubble);
    expect([play(before, action).stress, action.type]).toEqual([left, type]);
  });

  test('rule 9: a correction can be made while out', () => {
    const out = sheet(STARS, { stress: 8 });
    expect(statusOf(play(out, tapBubble(out, 8)))).toEqual(['−3✦']);
  });
});

describe('being out', () => {
  const out = sheet(
    { ...COMBINED_WITH_RESIST, deathRoll: true },
    { stress: 8, cards: [starter('Meditation'), starter('Monk')] },
  );

  test('rule 3: the last box puts a character out, alive, and Out replaces the modifier', () => {
    const after = play(sheet(STARS, { stress: 7 }), stress(1));
    expect([statusOf(after), after.dead]).toEqual([['Out'], false]);
  });

  test('rule 3: where a full track isn’t out, the character still rolls', () => {
    const full = sheet(PRESSURE, { stress: 5 });
    expect(allows(full, roll(full, faces(1, 2, 3)))).toBe(true);
  });

  test.each([
    ['roll', roll(out, faces(20))],
    ['use a card', playCard('Meditation')],
    ['resist', resist(1)],
  ])('rule 3: a character who is out can’t %s', (_, action) => {
    expect(whyRefused(play(out, damage(1)), action)).toMatch(/who is out/);
  });

  test.each<[string, Action]>([
    ['a boon', BOON],
    ['a Quick Rest', QUICK_REST],
    ['a card', playCard('Meditation')],
    ['time', { type: 'fadeStress', amount: 1 }],
  ])('rule 4: %s doesn’t end being out, and the refusal says what does', (_, action) => {
    expect(whyRefused(out, action)).toContain('Only a full Rest, or a 20 on a death roll, ends being out.');
  });

  test('rule 4: an unhurt turn doesn’t end being out', () => {
    expect(isOut(playWhatIsLegal(out, [END_TURN]))).toBe(true);
  });

  test.each<[string, Action[]]>([
    ['a full rest', [REST]],
    ['a 20 on the death roll', [CALL, deathRoll(20)]],
  ])('rule 4: %s ends being out', (_, actions) => {
    expect(isOut(play(out, ...actions))).toBe(false);
  });
});

describe('overflow', () => {
  test.each([
    [1, 5, ['Full']],
    [2, 4, ['Stress Break', 'Full']],
    [4, 2, ['Stress Break', 'Full']],
    [99, 0, ['Down', 'Stress Break', 'Full']],
  ])('rule 5: with one box free, %i stress leaves %i HP and shows %j', (amount, hp, status) => {
    const after = play(sheet(PRESSURE, { stress: 4 }), stress(amount));
    expect([after.stress, after.hp, statusOf(after)]).toEqual([5, hp, status]);
  });

  test('rule 5: without overflow the excess is dropped', () => {
    const after = play(sheet({ ...PRESSURE, overflow: false }), stress(9));
    expect(after).toMatchObject({ stress: 5, hp: 5, stressBreak: false });
    expect(apply(after, stress(1))).toMatchObject({ kind: 'idle' });
  });

  const broken = sheet(COMBINED, { stress: 3, stressBreak: true });

  test('rule 6: a Stress Break changes no roll', () => {
    expect(checkFor(broken)).toEqual(checkFor({ ...broken, stressBreak: false }));
  });

  test('rule 6: a Stress Break outlasts the stress that caused it', () => {
    expect(play(broken, BOON, erase(2), damage(1), END_TURN).stressBreak).toBe(true);
  });

  test('rule 6: two Breaks are one flag, resolved once', () => {
    expect(play(sheet(PRESSURE), stress(6), stress(1), { type: 'resolveBreak' }).stressBreak).toBe(false);
  });

  test.each<Action>([{ type: 'resolveBreak' }, { type: 'resolveBreak', note: 'Fled' }, QUICK_REST, REST])(
    'rule 6: %j clears a Stress Break',
    (action) => {
      expect(play(broken, action).stressBreak).toBe(false);
    },
  );
});
