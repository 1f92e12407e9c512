import { expect, test } from 'vitest';
import type { Action } from '../../../src/rules/action.ts';
import { actOnEach } from '../../../src/store/gestures.ts';
import { feedOf, switchLatestOfParty, partyAndBench } from '../../../src/store/party.ts';
import { stress } from '../../support/actions.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { addCharacter, openTab, shown } from '../../support/tabs.ts';

function partyOfThree() {
  const storage = new FakeStorage();
  const store = openTab(storage);
  const ids = ['Ada', 'Bram', 'Cole'].map((name) => addCharacter(store, { name }));
  const giveAll = (change: Action) =>
    actOnEach(
      store,
      ids.map((id) => ({ id, change })),
    );
  const stressAfter = (type: 'undo' | 'redo', tab = store) =>
    switchLatestOfParty(tab, type)?.refused ?? ids.map((id) => shown(tab, id).stress);
  return { storage, store, ids, giveAll, stressAfter };
}

test('undo walks back through the whole party a gesture at a time, and redo walks forward again', () => {
  const { store, ids, giveAll, stressAfter } = partyOfThree();
  store.act(ids[2], stress(1));
  giveAll(stress(2));
  store.act(ids[0], stress(3));

  expect(stressAfter('undo')).toEqual([2, 2, 3]);
  expect(stressAfter('undo')).toEqual([0, 0, 1]);
  expect(stressAfter('undo')).toEqual([0, 0, 0]);
  expect(stressAfter('undo')).toBe('There is nothing to undo.');
  expect(stressAfter('redo')).toEqual([0, 0, 1]);
  expect(stressAfter('redo')).toEqual([2, 2, 3]);
  expect(stressAfter('redo')).toEqual([5, 2, 3]);
  expect(stressAfter('redo')).toBe('There is nothing to redo.');
});

test('acting on anyone ends what could be redone for everyone', () => {
  const { store, ids, stressAfter } = partyOfThree();
  store.act(ids[0], stress(1));
  stressAfter('undo');
  store.act(ids[1], stress(1));
  expect(stressAfter('redo')).toBe('There is nothing to redo.');
});

test('a group action is still one step after a reload', () => {
  const { storage, giveAll, stressAfter } = partyOfThree();
  giveAll(stress(2));
  expect(stressAfter('undo', openTab(storage))).toEqual([0, 0, 0]);
});

test('undoing a group action leaves alone whoever it skipped', () => {
  const { store, ids, giveAll, stressAfter } = partyOfThree();
  store.act(ids[0], stress(1));
  store.act(ids[1], stress(8));
  expect(giveAll({ type: 'quickRest' }).map(({ id }) => id)).toEqual([ids[1], ids[2]]);
  expect(stressAfter('undo')).toEqual([1, 8, 0]);
});

test('the feed mixes everyone’s lines, newest first, and leaves out the bin', () => {
  const { store, ids } = partyOfThree();
  for (const seat of [0, 1, 0, 2, 1]) store.act(ids[seat], stress(1));
  store.act(ids[2], { type: 'bin', binned: true });
  const feed = feedOf(partyAndBench(store.state.getState()), 3);
  expect(feed.map(({ sheet }) => sheet.character.name)).toEqual(['Bram', 'Ada', 'Bram']);
});

test('the party’s Undo passes over a note that was written on a sheet', () => {
  const { store, ids, giveAll, stressAfter } = partyOfThree();
  giveAll(stress(2));
  store.act(ids[0], { type: 'writeNote', id: 'log', text: 'Ten gold.' });
  expect(stressAfter('undo')).toEqual([0, 0, 0]);
  expect(stressAfter('undo')).toBe('There is nothing to undo.');
  expect(shown(store, ids[0]).notes).toHaveLength(1);
});
