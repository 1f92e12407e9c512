import { beforeEach, describe, expect, test } from 'vitest';
import { idOf } from '../../../src/journal/entry.ts';
import { lineToUndo } from '../../../src/journal/undo.ts';
import type { Action } from '../../../src/rules/action.ts';
import type { Refusal } from '../../../src/rules/refusal.ts';
import type { Desk } from '../../../src/store/desk.ts';
import { actOnEach, help, switchLatest, switchLine } from '../../../src/store/gestures.ts';
import { CHOSEN_DEATH, earn, playCard, QUICK_REST, stress } from '../../support/actions.ts';
import { starter } from '../../support/characters.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { addCharacter, openTab, sheetIn, shown } from '../../support/tabs.ts';

let tab: Desk;
let ada: string;
let bram: string;

beforeEach(() => {
  tab = openTab(new FakeStorage());
  ada = addCharacter(tab, { name: 'Ada', cards: [starter('Team Action')] });
  bram = addCharacter(tab, { name: 'Bram' });
});

function boostFromAda(id: string, remote: boolean = false): Refusal | undefined {
  const change = playCard('Team Action', { ally: { id, name: 'Bram' } });
  return help(tab, { id: ada, change }, { id, remote }, { type: 'boost', amount: 1, from: 'Ada' });
}

const costAndBoost = () => [shown(tab, ada).stress, shown(tab, bram).boost];

describe('helping a teammate', () => {
  test('rule 22: the helper pays, and the teammate gets the boost', () => {
    boostFromAda(bram);
    expect(costAndBoost()).toEqual([2, 1]);
  });

  test('rule 22: nothing is paid when the teammate can’t take it, and the refusal names them', () => {
    for (const action of CHOSEN_DEATH) tab.act(bram, action);
    expect(boostFromAda(bram)?.refused).toMatch(/^Bram: .*dead/);
    expect(costAndBoost()).toEqual([0, 0]);
  });

  test('the gesture is undone and redone as one, from either sheet', () => {
    boostFromAda(bram);
    switchLatest(tab, bram, 'undo');
    expect(costAndBoost()).toEqual([0, 0]);
    switchLatest(tab, ada, 'redo');
    expect(costAndBoost()).toEqual([2, 1]);
  });

  test('undoing a gesture that is already undone says so', () => {
    boostFromAda(bram);
    const line = lineToUndo(sheetIn(tab, ada).journal, undefined);
    switchLatest(tab, ada, 'undo');
    expect(line && switchLine(tab, ada, line, 'undo')).toMatchObject({ idle: true });
  });

  test('a boost for another player’s character waits for the server, and so does its undo', () => {
    tab.setMembership({ key: 'secret', role: 'player', member: 'member01', seats: [ada], arriving: [] });
    boostFromAda('dddddddddddd', true);
    switchLatest(tab, ada, 'undo');
    const [gift, takeBack] = openTab(tab.world.keys).gifts.waiting();
    expect(gift).toMatchObject({ id: 'dddddddddddd', entry: { action: { type: 'boost' } } });
    expect(takeBack?.entry.action).toEqual({ type: 'undo', target: gift && idOf(gift.entry) });
  });
});

describe('acting on the whole party', () => {
  const onBoth = (change: Action) =>
    actOnEach(
      tab,
      [ada, bram].map((id) => ({ id, change })),
    );
  const stresses = () => [shown(tab, ada).stress, shown(tab, bram).stress];

  test('those that the rules refuse are skipped, with the reason', () => {
    tab.act(ada, stress(8));
    tab.act(bram, stress(3));
    expect(onBoth(QUICK_REST)).toEqual([{ id: ada, reason: expect.stringMatching(/while out/) }]);
    expect(stresses()).toEqual([8, 2]);
  });

  test('one undo takes it back for everyone', () => {
    onBoth(stress(2));
    switchLatest(tab, ada, 'undo');
    expect(stresses()).toEqual([0, 0]);
  });

  test('it is undone for nobody when one sheet has a later line that depends on it', () => {
    onBoth(earn(2));
    tab.act(bram, { type: 'spend', amount: 1 });
    expect(switchLatest(tab, ada, 'undo')?.refused).toMatch(/^Bram: .*Spent 1 experience/);
    expect(shown(tab, ada).earned).toBe(2);
  });
});

test.each(['undo', 'redo'] as const)('a fresh sheet says that there is nothing to %s', (direction) => {
  expect(switchLatest(tab, ada, direction)).toEqual({ idle: true, refused: `There is nothing to ${direction}.` });
});
