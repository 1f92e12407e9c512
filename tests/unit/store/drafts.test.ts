import { beforeEach, expect, test } from 'vitest';
import type { CharacterStore } from '../../../src/store/characterStore.ts';
import { switchLatest } from '../../../src/store/gestures.ts';
import { rename, stress } from '../../support/actions.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { addCharacter, openTab, compact, sheetIn, shown } from '../../support/tabs.ts';

let storage: FakeStorage;
let tab: CharacterStore;
let id: string;

beforeEach(() => {
  storage = new FakeStorage();
  tab = openTab(storage);
  id = addCharacter(tab);
  for (const text of ['A', 'Ad', 'Ada']) tab.drafts.save(id, rename(text));
});

const actionsIn = (store: CharacterStore) => sheetIn(store, id).journal.lines.map(({ action }) => action);

test('typing becomes one entry when the field is left', () => {
  expect(actionsIn(tab)).toEqual([]);
  tab.drafts.commit();
  expect([actionsIn(tab), storage.keysWith(':draft:')]).toEqual([[rename('Ada')], []]);
});

test('a tap enters what was being typed first', () => {
  tab.act(id, stress(1));
  expect(actionsIn(tab)).toEqual([rename('Ada'), stress(1)]);
});

test('a killed tab’s last keystroke is shown after a reload, and entered once', () => {
  const reloaded = openTab(storage);
  compact(reloaded, id);
  expect(shown(reloaded, id).name).toBe('Ada');
  reloaded.act(id, stress(1));
  expect([actionsIn(openTab(storage)), storage.keysWith(':draft:')]).toEqual([[rename('Ada'), stress(1)], []]);
});

test('a killed tab’s draft doesn’t override what is typed later', () => {
  const reloaded = openTab(storage);
  reloaded.drafts.save(id, rename('Bo'));
  reloaded.drafts.commit();
  expect(shown(openTab(storage), id).name).toBe('Bo');
});

test('a killed tab’s draft stays in storage until its entry fits', () => {
  storage.fill();
  openTab(storage).drafts.adopt(id);
  expect(shown(openTab(storage), id).name).toBe('Ada');
});

test('typing goes on after another tab has entered the draft', () => {
  openTab(storage).act(id, stress(1));
  tab.storageChanged(null);
  tab.drafts.save(id, rename('Adam'));
  expect(shown(openTab(storage), id)).toMatchObject({ name: 'Adam', stress: 1 });
});

test('a refused keystroke leaves the last draft as it was', () => {
  expect(tab.drafts.save(id, rename('x'.repeat(201)))?.refused).toMatch(/200/);
  expect(shown(openTab(storage), id).name).toBe('Ada');
});

test('typing back to the original text records nothing', () => {
  tab.drafts.save(id, rename(''));
  tab.drafts.commit();
  expect([actionsIn(tab), shown(openTab(storage), id).name]).toEqual([[], '']);
});

test('typing on another sheet keeps what was typed on this one', () => {
  tab.drafts.save(addCharacter(tab), rename('Bo'));
  expect(shown(openTab(storage), id).name).toBe('Ada');
});

test('Undo takes back what was being typed, and Redo restores it', () => {
  switchLatest(tab, id, 'undo');
  expect(shown(openTab(storage), id).name).toBe('');
  switchLatest(tab, id, 'redo');
  expect(shown(tab, id).name).toBe('Ada');
});
