import { describe, expect, test } from 'vitest';
import { whyInvalid } from '../../../src/formats/validate.ts';
import { Action } from '../../../src/rules/action.ts';
import { endTurnForecast, tracksTurns } from '../../../src/rules/rest.ts';
import { COMBINED, PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { BOON, damage, END_TURN, QUICK_REST, resist, REST, stress } from '../../support/actions.ts';
import { card, play, PRESSURE_WITH_RESIST, sheet, starter, tag, whyRefused } from '../../support/characters.ts';

const spent = tag({ exhausted: true });

describe('tags and boons', () => {
  test.each([
    [0, false],
    [1, true],
    [5, true],
    [6, false],
  ])('rule 14: whether a tag can be worth %i stars is %s', (worth, legal) => {
    expect(whyInvalid(Action, { type: 'saveTag', tag: tag({ stars: worth }) }) === undefined).toBe(legal);
  });

  test('rule 14: using a tag exhausts it, and it can’t be used again', () => {
    const after = play(sheet(STARS, { tags: [tag()] }), { type: 'exhaustTag', tag: 'tag' });
    expect(after.tags).toEqual([spent]);
    expect(whyRefused(after, { type: 'exhaustTag', tag: 'tag' })).toMatch(/already exhausted/);
  });

  test('rule 14: editing an exhausted tag doesn’t recover it', () => {
    const after = play(sheet(STARS, { tags: [spent] }), { type: 'saveTag', tag: tag({ stars: 4 }) });
    expect(after.tags).toEqual([{ ...spent, stars: 4 }]);
  });

  test('rule 15: a boon recovers one stress and leaves no balance', () => {
    expect(play(sheet(STARS, { stress: 3 }), BOON)).toEqual(sheet(STARS, { stress: 2 }));
  });

  test.each([3, 8])('rule 15: at %i stress, boons recover one tag and nothing else', (marked) => {
    const other = { ...spent, id: 'other' };
    const after = play(sheet(STARS, { stress: marked, tags: [spent, other] }), { type: 'boon', tag: 'tag' });
    expect(after).toMatchObject({ stress: marked, tags: [tag(), other] });
  });

  test('rule 15: a boon for an ally recovers the ally’s stress, not the giver’s', () => {
    const strained = sheet(STARS, { stress: 3 });
    expect(play(strained, { type: 'giveBoon', ally: { id: 'bbbbbbbbbbbb', name: 'Bram' } }).stress).toBe(3);
    expect(play(strained, { type: 'boon', from: 'Ada' }).stress).toBe(2);
  });

  test('rule 15: rules without tags have no boons', () => {
    expect(whyRefused(sheet(PRESSURE, { stress: 1 }), BOON)).toMatch(/no tags or boons/);
  });
});

describe('rests', () => {
  test('rule 16: a Rest clears stress and brings back every tag and all HP', () => {
    const after = play(sheet(COMBINED, { stress: 8, hp: 0, tags: [spent, { ...spent, id: 'other' }] }), REST);
    expect(after).toMatchObject({ stress: 0, hp: 5, tags: [{ exhausted: false }, { exhausted: false }] });
  });

  test('rule 17: a Quick Rest recovers 1 stress, and no HP or tags', () => {
    const after = play(sheet(COMBINED, { stress: 4, hp: 2, tags: [spent] }), QUICK_REST);
    expect(after).toMatchObject({ stress: 3, hp: 2, tags: [spent] });
  });

  test('rule 17: Stars has no Quick Rest', () => {
    expect(whyRefused(sheet(STARS, { stress: 4 }), QUICK_REST)).toMatch(/no Quick Rest/);
  });

  test('rule 17: Downtime restores all stress and HP', () => {
    expect(play(sheet(PRESSURE, { stress: 5, hp: 1 }), REST)).toMatchObject({ stress: 0, hp: 5 });
  });

  test.each([REST, QUICK_REST])('rule 18: $type refreshes cards and starts a fresh turn', (action) => {
    const cards = [card({ limit: 'rest', used: true }), card({ id: 'other', limit: 'turn', used: true })];
    const after = play(sheet(PRESSURE, { cards }), damage(1), action);
    expect(after).toMatchObject({ hurt: false, requests: [], cards: [{ used: false }, { used: false }] });
  });
});

describe('ending a turn', () => {
  const monk = sheet(PRESSURE_WITH_RESIST, { stress: 1, cards: [starter('Monk')] });

  test.each<[string, boolean, Action[]]>([
    ['taking only stress', false, [stress(1)]],
    ['a hit', true, [damage(1)]],
    ['overflow', true, [stress(5)]],
    ['a hit that was then healed', true, [damage(1), { type: 'heal', amount: 1 }]],
    ['a hit wholly resisted', false, [damage(2), resist(2)]],
    ['a hit partly resisted', true, [damage(2), resist(1)]],
    ['a resisted hit that followed a real one', true, [damage(1), damage(1), resist(1)]],
    ['a hit last turn', false, [damage(1), END_TURN]],
    ['a hit in the last fight', false, [damage(1), { type: 'startFight' }]],
    ['flipping the flag on', true, [{ type: 'setHurt', hurt: true }]],
    ['flipping the flag off', false, [damage(1), { type: 'setHurt', hurt: false }]],
  ])('rule 23: after %s, hurt is %s', (_, hurt, actions) => {
    expect(play(monk, ...actions).hurt).toBe(hurt);
  });

  test('rule 23: End turn says beforehand what it will recover', () => {
    expect(endTurnForecast(monk)).toBe('recover 1 stress');
    expect(endTurnForecast(play(monk, damage(1)))).toBe('hurt, so no recovery');
  });

  test('turns are tracked only for a character with a card or a counter that needs them', () => {
    const holding = (name: string) => tracksTurns(sheet(COMBINED, { cards: [starter(name)] }));
    expect([holding('Monk'), holding('Shrug Off'), holding('Berserker')]).toEqual([true, true, false]);
  });
});
