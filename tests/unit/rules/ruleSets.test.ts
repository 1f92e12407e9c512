import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tryAction, whyInvalid } from '../../../src/formats/validate.ts';
import { Action } from '../../../src/rules/action.ts';
import { formula } from '../../../src/rules/dice/dice.ts';
import { reviewOfRules } from '../../../src/rules/review.ts';
import { COMBINED, PRESSURE, RuleSet, STARS } from '../../../src/rules/ruleSet.ts';
import { ruleChanges, ruleSetName } from '../../../src/rules/settings.ts';
import { hasHp, statusOf } from '../../../src/rules/status.ts';
import { checkFor, QUICK_REST, stress } from '../../support/actions.ts';
import { anyCharacter, seeded } from '../../support/arbitraries.ts';
import {
  NINE_BOXES,
  play,
  playWhatIsLegal,
  PRESSURE_WITH_RESIST,
  sheet,
  STARS_WITH_DEATH_ROLL,
  starter,
  tag,
} from '../../support/characters.ts';

const adopt = (rules: RuleSet): Action => ({ type: 'setRules', rules });

describe('the presets', () => {
  test.each<[keyof RuleSet, unknown[]]>([
    ['boxes', [8, 5, 8]],
    ['fullIsOut', [true, false, true]],
    ['overflow', [false, true, true]],
    ['hp', [0, 5, 5]],
    ['tags', [true, false, true]],
    ['cards', [false, true, true]],
    ['quickRest', [0, 1, 1]],
    ['fullRest', ['Rest', 'Downtime', 'Rest']],
    ['deathRoll', [false, false, false]],
    ['resist', [false, false, false]],
    ['dice', ['d20', 'd4', 'd20']],
  ])('Stars, Pressure and Combined set %s to %j', (setting, values) => {
    expect([STARS, PRESSURE, COMBINED].map((rules) => rules[setting])).toEqual(values);
  });

  test.each([
    ['Stars', STARS_WITH_DEATH_ROLL],
    ['Pressure', PRESSURE_WITH_RESIST],
    ['Combined', COMBINED],
    ['House rules', NINE_BOXES],
  ])('legal settings are recognised as %s, whatever the optional rules', (name, rules) => {
    expect([ruleSetName(rules), whyInvalid(RuleSet, rules)]).toEqual([name, undefined]);
  });
});

describe('house rules with nine boxes, bonus bands and a Quick Rest of 3', () => {
  test('rule 2: stress adds stars to a roll', () => {
    const rolls = [2, 3, 6, 7].map((level) => formula(checkFor(sheet(NINE_BOXES, { stress: level }))));
    expect(rolls).toEqual(['d20 + 3', 'd20 + 4', 'd20 + 4', 'd20 + 5']);
  });

  test.each([
    [8, ['+2✦']],
    [9, ['Out']],
    [10, ['Out', 'Stress Break']],
  ])('rules 3 and 5: taking %i stress shows %j', (amount, status) => {
    expect(statusOf(play(sheet(NINE_BOXES), stress(amount)))).toEqual(status);
  });

  test('rule 17: a Quick Rest recovers 3', () => {
    expect(play(sheet(NINE_BOXES, { stress: 8 }), QUICK_REST).stress).toBe(5);
  });
});

test.each<[string, Partial<RuleSet>, RegExp]>([
  ['overflow without HP', { overflow: true }, /have HP/],
  ['Resist without HP', { resist: true }, /needs HP/],
  ['a death roll without out', { deathRoll: true, fullIsOut: false }, /must mean out/],
  ['bands without the d20', { dice: 'd4' }, /need the d20/],
  ['a band past the track', { boxes: 5 }, /can’t start at 6/],
  ['bands out of order', { bands: STARS.bands.toReversed() }, /more stress than the one before/],
  ['no boxes', { boxes: 0 }, /from 1 to 20/],
  ['a negative Quick Rest', { quickRest: -1 }, /Quick Rest/],
])('house rules with %s are refused with the reason', (_, settings, reason) => {
  expect(tryAction(sheet(STARS), { type: 'setRules', rules: settings })).toEqual({
    refused: expect.stringMatching(reason),
  });
});

describe('changing a character’s rules', () => {
  test('each setting that will change is named', () => {
    expect(ruleChanges(COMBINED, NINE_BOXES)).toEqual([
      'Stress boxes: 8 → 9',
      'Roll modifiers: −1✦ from 2, −2✦ from 4, −3✦ from 6 → +1✦ from 3, +2✦ from 7',
      'Quick Rest recovers: 1 → 3',
    ]);
  });

  test('tags, cards and damage that the new rules hide are there on changing back', () => {
    const before = sheet(COMBINED, { hp: 2, tags: [tag({ exhausted: true })], cards: [starter('Deep Reserves')] });
    expect(play(before, adopt(STARS), adopt(PRESSURE), adopt(COMBINED))).toEqual(before);
  });

  test.each([STARS, COMBINED, NINE_BOXES, { ...PRESSURE, boxes: 6, hp: 6 }, { ...PRESSURE, boxes: 3, hp: 9 }])(
    'a character’s own boxes, maximum HP and damage are there on changing back (%#)',
    (other) => {
      const before = sheet(PRESSURE, { boxes: 6, maxHp: 6, hp: 4, stress: 2 });
      expect(play(before, adopt(other), adopt(PRESSURE))).toEqual(before);
      expect(play(before, adopt(other), adopt(STARS_WITH_DEATH_ROLL), adopt(PRESSURE))).toEqual(before);
    },
  );

  test('for any character and rules, changing back restores every number that the review didn’t mention', () => {
    fc.assert(
      fc.property(anyCharacter, anyCharacter, (before, { rules }) => {
        const there = playWhatIsLegal(before, [adopt(rules)]);
        const back = playWhatIsLegal(there, [adopt(before.rules)]);
        const review = reviewOfRules(before, rules).join(' ');
        expect(back.boxes).toBe(before.boxes);
        expect([hasHp(before) && back.maxHp, before.rules]).toEqual([hasHp(before) && before.maxHp, back.rules]);
        expect(back.stress === before.stress || /stress \d+ →|Out\.|No longer out/.test(review)).toBe(true);
        expect(!hasHp(before) || back.hp === before.hp || /\bHP \d+ →/.test(review)).toBe(true);
      }),
      seeded(300),
    );
  });

  test('the review says when fewer boxes will put the character out', () => {
    expect(reviewOfRules(sheet(STARS, { stress: 6 }), { ...STARS, boxes: 6 })).toContain('Out.');
  });

  test('switching an optional rule leaves the character’s own boxes and HP alone', () => {
    const own = { boxes: 7, maxHp: 6, hp: 3 };
    expect(play(sheet(PRESSURE, own), adopt(PRESSURE_WITH_RESIST))).toMatchObject(own);
  });

  test('rule 21: a shorter track drops stress with no damage', () => {
    expect(play(sheet(COMBINED, { stress: 7 }), adopt(PRESSURE))).toMatchObject({ stress: 5, hp: 5 });
  });

  test('rule 21: a longer track doesn’t end being out', () => {
    expect(statusOf(play(sheet(COMBINED, { stress: 8 }), adopt(NINE_BOXES)))).toEqual(['Out']);
  });

  test('a character who gains HP starts with all of it', () => {
    expect(play(sheet(STARS), adopt(COMBINED))).toMatchObject({ hp: 5, maxHp: 5 });
  });
});
