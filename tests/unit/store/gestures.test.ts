import { beforeEach, describe, expect, test } from 'vitest';
import { lineToUndo } from '../../../src/journal/undo.ts';
import type { Action } from '../../../src/rules/action.ts';
import type { Refusal } from '../../../src/rules/refusal.ts';
import { latestRequest, UNNAMED } from '../../../src/rules/requests.ts';
import type { CharacterStore } from '../../../src/store/characterStore.ts';
import { actOnEach, help, switchGesture, switchLatest, switchLine } from '../../../src/store/gestures.ts';
import { switchLatestOfParty } from '../../../src/store/party.ts';
import { makeSuccessor } from '../../../src/store/successors.ts';
import { CHOSEN_DEATH, earn, gain, playCard, QUICK_REST, rename, stress } from '../../support/actions.ts';
import { accepted, starter } from '../../support/characters.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { addCharacter, openTab, sheetIn, shown } from '../../support/tabs.ts';

let tab: CharacterStore;
let ada: string;
let bram: string;

beforeEach(() => {
  tab = openTab(new FakeStorage());
  ada = addCharacter(tab, { name: 'Ada', cards: [starter('Team Action')] });
  bram = addCharacter(tab, { name: 'Bram' });
});

function boostFromAda(id: string): Refusal | undefined {
  return help(tab, ada, playCard('Team Action', { ally: { id, name: 'Bram' } }));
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

  test('the teammate’s Undo takes back the boost alone', () => {
    boostFromAda(bram);
    switchLatest(tab, bram, 'undo');
    expect(costAndBoost()).toEqual([2, 0]);
  });

  test('the gesture is undone and redone as one on the sheet that paid', () => {
    boostFromAda(bram);
    switchLatest(tab, ada, 'undo');
    expect(costAndBoost()).toEqual([0, 0]);
    switchLatest(tab, ada, 'redo');
    expect(costAndBoost()).toEqual([2, 1]);
  });

  test('undoing a gesture that is already undone says so', () => {
    boostFromAda(bram);
    const line = lineToUndo(sheetIn(tab, ada).journal, undefined);
    switchLatest(tab, ada, 'undo');
    expect(line && switchLine(tab, ada, line, 'undo')).toMatchObject({ kind: 'idle' });
  });

  test('at a table, a copy of the teammate that was left on this device gets nothing', () => {
    tab.setMembership({ key: 'secret', role: 'player', member: 'member01', seats: [ada], arriving: [] });
    boostFromAda(bram);
    expect(costAndBoost()).toEqual([2, 0]);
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
    expect(onBoth(QUICK_REST)).toEqual([{ id: ada, refused: expect.stringMatching(/while out/) }]);
    expect(stresses()).toEqual([8, 2]);
  });

  test('Undo on one sheet changes that sheet alone, and the party’s Undo takes it from the rest', () => {
    onBoth(stress(2));
    switchLatest(tab, ada, 'undo');
    expect(stresses()).toEqual([0, 2]);
    switchLatestOfParty(tab, 'undo');
    expect(stresses()).toEqual([0, 0]);
  });

  test('it is undone for nobody when one sheet has a later line that depends on it', () => {
    onBoth(earn(2));
    const [line] = sheetIn(tab, ada).journal.lines;
    tab.act(bram, { type: 'spend', amount: 1 });
    expect(switchGesture(tab, ada, line, 'undo')?.refused).toMatch(/^Bram: .*Spent 1 experience/);
    expect(shown(tab, ada).earned).toBe(2);
  });
});

test.each(['undo', 'redo'] as const)('a fresh sheet says that there is nothing to %s', (direction) => {
  expect(switchLatest(tab, ada, direction)).toEqual({ kind: 'idle', refused: `There is nothing to ${direction}.` });
});

test('Undo on a restored character doesn’t bin them again', () => {
  for (const binned of [true, false]) tab.act(ada, { type: 'bin', binned });
  expect(switchLatest(tab, ada, 'undo')).toMatchObject({ kind: 'idle' });
  expect(shown(tab, ada).binned).toBe(false);
});

test('rule 32: a dead character has one successor, until that one is deleted', () => {
  for (const action of CHOSEN_DEATH) tab.act(ada, action);
  const first = accepted(makeSuccessor(tab, ada, 0));
  tab.act(first, rename('Kit'));
  expect(makeSuccessor(tab, ada, 0)).toEqual({ refused: 'Kit has already taken this seat.' });
  tab.act(first, { type: 'bin', binned: true });
  expect(makeSuccessor(tab, ada, 0)).toEqual(expect.any(String));
});

test('each hit gets an id of its own when it is recorded', () => {
  const hitIds = [1, 2].map(() => {
    tab.act(ada, { type: 'takeDamage', amount: 1 });
    return latestRequest(shown(tab, ada), 'hit')?.id;
  });
  expect(new Set([...hitIds, UNNAMED]).size).toBe(3);
});

test('a direction override in a name is dropped, so that it can’t reverse the sentence around it', () => {
  tab.act(ada, rename('Ada\u202E'));
  expect(sheetIn(tab, ada).journal).toMatchObject({ character: { name: 'Ada' }, lines: [] });
  tab.act(ada, gain('\u202EProne'));
  expect(sheetIn(tab, ada).journal.lines[0].text).toBe('Gained the condition Prone.');
});
