import { beforeEach, expect, test } from 'vitest';
import { keyFor, unsentKey } from '../../../src/storage/keys.ts';
import type { CharacterStore } from '../../../src/store/characterStore.ts';
import { stress } from '../../support/actions.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { addCharacter, idsIn, openTab, compact, shown } from '../../support/tabs.ts';

let storage: FakeStorage;
let tab: CharacterStore;
let id: string;
let gone: string;

beforeEach(() => {
  storage = new FakeStorage();
  tab = openTab(storage);
  id = addCharacter(tab);
  gone = keyFor(id, 'gone');
  tab.act(id, { type: 'bin', binned: true });
});

test('a binned character can be restored after a reload', () => {
  const reloaded = openTab(storage);
  reloaded.act(id, { type: 'bin', binned: false });
  expect(shown(reloaded, id).binned).toBe(false);
});

test('emptying the bin leaves only a gone key, and spares the others', () => {
  const other = addCharacter(tab);
  for (const owner of [id, other]) storage.set(unsentKey(owner, 'lastTask'), '{}');
  tab.saved.destroy(id);
  expect(storage.keysWith(id)).toEqual([gone]);
  expect(storage.get(unsentKey(other, 'lastTask'))).toBe('{}');
  expect([idsIn(tab), idsIn(openTab(storage))]).toEqual([[other], [other]]);
  expect(tab.act(id, stress(1))?.refused).toMatch(/no longer/);
});

test('a tab that hears late removes what it wrote meanwhile', () => {
  const late = openTab(storage);
  tab.saved.destroy(id);
  late.act(id, stress(1));
  late.storageChanged(gone);
  compact(late, id);
  expect([storage.list(), idsIn(late)]).toEqual([[gone], []]);
});

test('the next page load removes what a killed tab wrote too late', () => {
  const late = openTab(storage);
  tab.saved.destroy(id);
  late.act(id, stress(1));
  expect(openTab(storage).state.getState()).toMatchObject({ problems: [] });
  expect(storage.list()).toEqual([gone]);
});

test('the bin can be emptied when storage is full, which makes room for waiting writes', () => {
  const other = addCharacter(tab);
  storage.fill();
  tab.act(other, stress(1));
  tab.saved.destroy(id);
  expect(storage.keysWith(id)).toEqual([gone]);
  expect([tab.state.getState().unsaved, shown(openTab(storage), other).stress]).toEqual([false, 1]);
});

test('a character destroyed while storage is blocked doesn’t come back when it opens up', () => {
  storage.blocked = true;
  tab.saved.destroy(id);
  tab.storageChanged(null);
  storage.blocked = false;
  tab.storageChanged(null);
  expect([idsIn(tab), storage.list()]).toEqual([[], [gone]]);
});
