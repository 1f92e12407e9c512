import { expect, test } from 'vitest';
import { Action } from '../../../src/rules/action.ts';
import { unspentOn } from '../../../src/rules/boons.ts';
import { applyToCampaign } from '../../../src/rules/campaign/apply.ts';
import { Campaign, TENSION } from '../../../src/rules/campaign/campaign.ts';
import { fightersAmong, nextTurn, orderFrom } from '../../../src/rules/campaign/fight.ts';
import { duplicateOf, stateOf } from '../../../src/rules/campaign/foes.ts';
import { hitBy, verdictFor, type Hit } from '../../../src/rules/campaign/verdicts.ts';
import { Character } from '../../../src/rules/character.ts';
import { upTo } from '../../../src/rules/numbers.ts';
import type { Refusal } from '../../../src/rules/refusal.ts';
import { aimedAt, PLAIN_ROLL } from '../../../src/rules/rolls.ts';
import { PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { faces, playCard, stress } from '../../support/actions.ts';
import { accepted, play, sheet, starter, whyRefused } from '../../support/characters.ts';
import { campaign, CHAPEL, clock, foe, typedRoll } from '../../support/scenes.ts';

const run = (start: Campaign, ...actions: Action[]) =>
  actions.reduce((sofar, action) => accepted(applyToCampaign(sofar, action)), start);
const why = (start: Campaign, action: Action) => (applyToCampaign(start, action) as Refusal).refused;
const ACOLYTE = { id: 'Acolyte', name: 'Acolyte' };

test('a foe starts hidden and unhurt, and so does its numbered duplicate', () => {
  const first = foe('Acolyte', { lost: 2, shown: true });
  const second = run(campaign({ foes: [first] }), { type: 'addFoe', foe: duplicateOf(first, [first], 'b') }).foes[1];
  expect(second).toEqual(foe('Acolyte 2', { id: 'b' }));
  expect(duplicateOf(second, [first, second], 'c').name).toBe('Acolyte 3');
});

test.each([
  [0, 'Steady', 'Unhurt'],
  [2, 'Shaken', 'Hurt'],
  [3, 'Reeling', 'Badly hurt'],
  [4, 'Out', 'Down'],
])('a foe that has lost %i of 4 is %s, or %s', (lost, ...words) => {
  expect((['stress', 'hp'] as const).map((track) => stateOf(foe('x', { track, size: 4, lost })))).toEqual(words);
});

test('marks and segments stop at each end, also when the track shrinks', () => {
  const start = campaign({ foes: [foe('a')], clocks: [clock('c'), { ...TENSION, filled: 0 }] });
  const full = run(
    start,
    { type: 'markFoe', id: 'a', by: 9 },
    { type: 'tickClock', id: 'c', by: 9 },
    { type: 'tickClock', id: 'tension', by: 40 },
  );
  expect([full.foes[0].lost, ...full.clocks.map(({ filled }) => filled)]).toEqual([3, 6, 40]);
  const small = run(
    full,
    { type: 'editFoe', id: 'a', changes: { size: 1 } },
    { type: 'editClock', id: 'c', changes: { segments: 2 } },
  );
  expect([small.foes[0].lost, small.clocks[0].filled]).toEqual([1, 2]);
  expect(why(start, { type: 'markFoe', id: 'a', by: -1 })).toBe('That changes nothing.');
});

test('deleting a scene takes its foes, clocks and note, and never the scene in play', () => {
  const next = run(CHAPEL, { type: 'addScene', scene: { id: 'b', name: 'Crypt' } });
  expect(why(next, { type: 'discard', list: 'scenes', id: 'first' })).toMatch(/in play/);
  expect(why(next, { type: 'editScene', id: 'first', changes: { putAway: true } })).toMatch(/in play/);
  const after = run(next, { type: 'playScene', id: 'b' }, { type: 'discard', list: 'scenes', id: 'first' });
  expect(after).toMatchObject({ foes: [], notes: [], clocks: [{ name: 'Tension' }] });
});

test('each limit is refused by name', () => {
  const crowd = campaign({ foes: upTo(100).map((number) => foe(`f${number}`)) });
  expect(why(crowd, { type: 'addFoe', foe: foe('one more') })).toBe('There is room for up to 100 foes in a scene.');
  const wordy = campaign({
    notes: upTo(24).map((id) => ({ id: String(id), name: '', text: 'x'.repeat(10_000) })),
    foes: [foe('a')],
  });
  expect(why(wordy, { type: 'writeNote', id: 'first', text: 'x'.repeat(10_000) })).toMatch(/250,000 characters/);
});

test('a character takes no scene’s action, and a scene no character’s', () => {
  expect(whyRefused(sheet(STARS), { type: 'markFoe', id: 'a', by: 1 })).toMatch(/scene/);
  expect(why(CHAPEL, stress(1))).toMatch(/character/);
});

test('rule 41: an attack on a foe is judged by its Evasion, and Berserker takes it past the threshold', () => {
  const scene = campaign({ foes: [foe('Acolyte', { track: 'hp', size: 5, difficulty: 9, threshold: 6 })] });
  const start = sheet(PRESSURE, { cards: [starter('Berserker')] });
  const axe = { id: 'axe', name: 'Axe', aspect: 'control', die: 8, load: 2 } as const;
  const rolled = play(start, { ...typedRoll(start, aimedAt(ACOLYTE, PLAIN_ROLL), 14, axe), opens: 'it' } as Action);
  expect(hitBy(scene, rolled)).toBeUndefined();
  const hit = play(rolled, verdictFor(scene, rolled) as Action);
  const first = hitBy(scene, hit) as Hit;
  expect(first).toMatchObject({ raw: 5, blow: { amount: 1 } });
  const strike = ({ blow }: Hit): Action => ({ type: 'strikeFoe', id: 'Acolyte', blow });
  const struck = run(scene, strike(first));
  expect([hitBy(struck, hit), why(struck, strike(first))]).toEqual([undefined, 'That changes nothing.']);
  const second = hitBy(struck, play(hit, playCard('Berserker'))) as Hit;
  expect(second).toMatchObject({ raw: 7, blow: { amount: 2 } });
  expect(run(struck, strike(second)).foes[0].lost).toBe(2);
});

test('rule 43: doubling down against a foe is judged again, and each step of a success deals 1', () => {
  const scene = campaign({ foes: [foe('Acolyte', { size: 8, difficulty: 16 })] });
  const judge = (character: Character) => play(character, verdictFor(scene, character) as Action);
  const start = sheet(STARS);
  const passed = judge(play(start, { ...typedRoll(start, aimedAt(ACOLYTE, PLAIN_ROLL), 13), opens: 'it' } as Action));
  const doubled = judge(play(passed, { type: 'doubleDown', answers: 'it', thrown: faces(19) }));
  expect([passed, doubled].map((one) => hitBy(scene, one)?.blow.amount)).toEqual([1, 3]);
  // As for an Easy roll: a Hard one's 12 would tell the player the difficulty.
  expect(unspentOn(doubled).boons).toBe(4);
});

test('rule 42: the order is by total, then by the higher Aspect, and passes over the beaten and the absent', () => {
  const call = { id: 'c', stat: 'Reflex', difficulty: null, hidden: false, stake: null, who: [] };
  const one = (origin: string, value: number, total?: number) =>
    sheet(PRESSURE, {
      origin,
      aspects: [{ id: 'r', name: 'Reflex', value }],
      lastAnswer: total ? { call: 'c', total } : undefined,
    });
  const party = [one('late', 5), one('slow', 2, 7), one('quick', 3, 7), one('lucky', 1, 9)];
  expect(orderFrom(call, party)).toEqual(['lucky', 'quick', 'slow', 'late']);
  const fighters = fightersAmong(campaign({ foes: [foe('beaten', { lost: 3 }), foe('new')] }), party.slice(1, 2));
  const after = (whose: string) =>
    nextTurn({ id: 'f', order: ['dead', 'beaten', 'slow'], turn: { round: 1, whose } }, fighters);
  expect(['dead', 'slow', 'new'].map(after)).toEqual([
    { round: 1, whose: 'slow' },
    { round: 1, whose: 'new' },
    { round: 2, whose: 'slow' },
  ]);
});
