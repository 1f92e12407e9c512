import { describe, expect, test } from 'vitest';
import { validateInput } from '../../../src/formats/validate.ts';
import { Action } from '../../../src/rules/action.ts';
import { attributesOf, lowestAttribute } from '../../../src/rules/attributes.ts';
import { Character, type LastRoll } from '../../../src/rules/character.ts';
import { PARTIAL } from '../../../src/rules/dice/check.ts';
import { formula, handfulFor, naturalOf, whyImpossible } from '../../../src/rules/dice/dice.ts';
import { chanceOf, oddsInWords } from '../../../src/rules/dice/odds.ts';
import { armourLeft, healingTicks } from '../../../src/rules/harm.ts';
import { helpFor } from '../../../src/rules/help.ts';
import { sum, upTo } from '../../../src/rules/numbers.ts';
import { headlineOf } from '../../../src/rules/outcome.ts';
import { readyMadeFor } from '../../../src/rules/readyMade.ts';
import type { RollChoices } from '../../../src/rules/rolls.ts';
import { COMBINED, FORGED, PRESSURE, RuleSet, STARS } from '../../../src/rules/ruleSet.ts';
import { statusOf } from '../../../src/rules/status.ts';
import { checkFor, faces, stress } from '../../support/actions.ts';
import { accepted, play, sheet, whyRefused } from '../../support/characters.ts';

const scoundrel = (fields: Partial<Character> = {}) => sheet(FORGED, fields);
const traumas = (count: number) => upTo(count).map((number) => ({ id: `trauma${number}`, name: `Scar ${number}` }));
const harms = (...levels: number[]) =>
  levels.map((level, index) => ({ id: `h${index}`, name: `Harm ${index}`, level }));
const levelsOf = ({ conditions }: Character) => conditions.map(({ level }) => level);
const harm = (level: number, id = 'new'): Action => ({ type: 'takeHarm', id, name: 'Cut', level });
const checkOf = (character: Character, value: number, choices: Partial<RollChoices> = {}) =>
  checkFor(character, choices, value);

function rolled(character: Character, value: number, shown: number[], choices: Partial<RollChoices> = {}): Character {
  return play(character, {
    type: 'roll',
    check: checkOf(character, value, choices),
    thrown: faces(...shown),
    opens: 'it',
  });
}
const resisted = (character: Character, ...shown: number[]) =>
  rolled(character, 2, shown, { context: { purpose: 'resist' } });

test('rule 45: a new character has seven dots, at most two in an action, and an attribute counts its rated actions', () => {
  for (const character of [scoundrel(), ...readyMadeFor(FORGED).map(scoundrel)]) {
    const dots = character.actions.map(({ value }) => value);
    expect([dots.length, sum(dots), Math.max(...dots)]).toEqual([12, 7, 2]);
  }
  expect(attributesOf(scoundrel()).map(({ name, value }) => `${name} ${value}`)).toEqual([
    'Insight 2',
    'Prowess 3',
    'Resolve 1',
  ]);
  expect(whyRefused(scoundrel(), { type: 'editStat', list: 'actions', id: 'hunt', changes: { value: 5 } })).toMatch(
    /up to 4 dots/,
  );
});

describe('rule 46', () => {
  test.each([
    [0, [6, 6], 'Full success'],
    [0, [6, 2], 'Bad outcome'],
    [1, [4], 'Partial success'],
    [2, [3, 1], 'Bad outcome'],
    [3, [6, 5, 1], 'Full success'],
    [3, [6, 1, 6], 'Critical'],
  ])('%i dice showing %j: %s', (dice, shown, words) => {
    expect(headlineOf(rolled(scoundrel(), dice, shown).lastRoll as LastRoll)).toBe(words);
  });

  test.each([-1, 0, 1, 2, 3, 4, 5])('the odds of %i dice are those of counting every throw', (dice) => {
    const check = checkOf(scoundrel(), dice);
    const throws = handfulFor(check).dice.reduce<number[][]>(
      (sofar) => sofar.flatMap((some) => upTo(6).map((face) => [...some, face])),
      [[]],
    );
    for (const natural of upTo(7)) {
      const counted = throws.filter((shown) => naturalOf(check, faces(...shown)) === natural).length;
      expect(chanceOf(check, (one) => one === natural)).toBe(counted / throws.length);
    }
  });

  test('the odds name each outcome, and one die can’t be typed as a critical', () => {
    const check = checkOf(scoundrel(), 2);
    expect(oddsInWords(check, check)).toBe(
      'Critical 2.8% · Full success 27.8% · Partial success 44.4% · Bad outcome 25%',
    );
    expect(whyImpossible(checkOf(scoundrel(), 1), { kind: 'typed', natural: 7 })).toBeDefined();
  });
});

test('rule 47: each push costs 2, a bargain nothing, and one assist adds a die to one action', () => {
  expect(rolled(scoundrel(), 1, [1, 1], { extraDie: 'push', pushesEffect: true }).stress).toBe(4);
  expect(rolled(scoundrel(), 1, [1, 1], { extraDie: 'bargain' }).stress).toBe(0);
  const assisted = play(scoundrel(), { type: 'beAssisted', from: 'Bram' });
  expect(whyRefused(assisted, { type: 'beAssisted', from: 'Cole' })).toMatch(/Bram is already assisting/);
  expect(resisted(assisted, 6, 1).assistedBy).toBe('Bram');
  expect(rolled(assisted, 1, [1, 1]).assistedBy).toBeUndefined();
});

test.each([
  [[6, 6], 2],
  [[2, 4], 5],
])('rule 49: at stress 3, resisting with %j leaves %i', (shown, after) => {
  expect(resisted(scoundrel({ stress: 3 }), ...shown).stress).toBe(after);
});

describe('rule 50', () => {
  test('a push at 7 brings a trauma and clears the track, and naming it never blocks play', () => {
    const pushed = rolled(scoundrel({ stress: 7 }), 1, [5, 1], { extraDie: 'push' });
    expect([pushed.stress, statusOf(pushed), play(pushed, stress(1)).stress]).toEqual([0, ['Trauma'], 1]);
    expect(statusOf(play(pushed, { type: 'nameTrauma', id: 'trauma1', name: 'Cold' }))).toEqual([]);
  });

  test('the excess is dropped', () => {
    expect(play(scoundrel({ stress: 8 }), stress(30))).toMatchObject({ stress: 0, traumas: [{ name: '' }] });
  });

  test('an assist at 8 with three traumas retires the character, who can still name it', () => {
    const retired = play(
      scoundrel({ stress: 8, traumas: traumas(3) }),
      { type: 'assist' },
      { type: 'nameTrauma', id: 'trauma4', name: 'Soft' },
    );
    expect([statusOf(retired), whyRefused(retired, stress(1))]).toEqual([
      ['Retired'],
      'A retired character takes no more actions.',
    ]);
  });

  test('correcting a mistyped die takes back the trauma that its stake brought', () => {
    const start = scoundrel({ stress: 7 });
    const failed = play(start, {
      type: 'roll',
      check: checkOf(start, 2, { stake: 3 }),
      thrown: { kind: 'typed', natural: 2 },
      opens: 'it',
    });
    expect(failed.traumas).toHaveLength(1);
    expect(play(failed, { type: 'correctRoll', answers: 'it', thrown: { kind: 'typed', natural: 5 } })).toMatchObject({
      stress: 7,
      traumas: [],
    });
  });
});

test('rule 51: harm moves up past full rows, and catastrophic harm kills nobody', () => {
  const hurt = play(scoundrel({ conditions: harms(1, 1, 2, 2) }), harm(1));
  expect(levelsOf(hurt)).toEqual([1, 1, 2, 2, 3]);
  const worse = play(hurt, harm(1, 'more'));
  expect([statusOf(worse), worse.dead]).toEqual([['Catastrophic harm'], false]);
  expect(formula(checkOf(hurt, 3, { isHarmed: true }))).toBe('2d6');
});

test('rule 52: armour lowers harm from the level that it was dealt at, twice a job', () => {
  const armour: Action = { type: 'lowerHarm', harm: 'new', armour: true };
  const start = scoundrel({ conditions: harms(1, 1, 2, 2), healing: 2 });
  expect(play(start, harm(1), armour)).toMatchObject({ conditions: start.conditions, healing: 2, armourUsed: 1 });
  const spent = play(scoundrel(), harm(3), armour, armour);
  expect([levelsOf(spent), whyRefused(spent, armour)]).toEqual([[1], 'No armour is left.']);
  expect(armourLeft(play(spent, { type: 'newJob' }))).toBe(2);
});

test('rule 53: a full clock drops every harm and carries over, and new harm empties it', () => {
  const healed = rolled(scoundrel({ healing: 3, conditions: harms(3, 2, 1) }), 1, [6], {
    context: { purpose: 'heal' },
  });
  expect([healed.healing, levelsOf(healed), play(healed, harm(1)).healing]).toEqual([2, [2, 1], 0]);
  const twice = play(scoundrel({ healing: 3, conditions: harms(3, 2) }), { type: 'treatHarm', outcome: 2 });
  expect([twice.healing, levelsOf(twice)]).toEqual([0, [1]]);
  expect(([-1, PARTIAL, 1, 2] as const).map(healingTicks)).toEqual([1, 2, 3, 5]);
});

test('rule 54: at stress 4 a vice of 4 or 5 clears it, only the 5 overindulges, and going without costs the traumas', () => {
  const vice = (face: number) => rolled(scoundrel({ stress: 4 }), 1, [face], { context: { purpose: 'vice' } });
  expect([4, 5].map(vice).map((after) => [after.stress, statusOf(after)])).toEqual([
    [0, []],
    [0, ['Overindulged']],
  ]);
  expect(lowestAttribute(scoundrel())?.name).toBe('Resolve');
  expect(play(scoundrel({ traumas: traumas(2) }), { type: 'goWithout' }).stress).toBe(2);
});

test('house rules can take traumas and harm to the d20, and other rule sets carry none of it', () => {
  const rules = accepted(validateInput(RuleSet, { ...STARS, fullIsOut: false, traumas: 2, harm: true }));
  expect(statusOf(play(sheet(rules), harm(2), stress(8), stress(8)))).toContain('Retired');
  for (const other of [STARS, PRESSURE, COMBINED]) {
    expect(JSON.stringify(helpFor(other, 8))).not.toMatch(/trauma|Blades|harm|\bvice/i);
    expect(play(sheet(other), { type: 'setRules', rules: FORGED }, { type: 'setRules', rules: other })).toEqual(
      sheet(other),
    );
  }
  expect(JSON.stringify(helpFor(FORGED, 9))).toContain('Creative Commons Attribution 3.0 Unported');
});
