import { beforeEach, describe, expect, test } from 'vitest';
import type { CharacterStore } from '../../../src/store/characterStore.ts';
import { switchLatest } from '../../../src/store/gestures.ts';
import { REST, stress } from '../../support/actions.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { addCharacter, idsIn, openTab, compact, sheetIn, shown } from '../../support/tabs.ts';

let storage: FakeStorage;
let tab: CharacterStore;
let id: string;

beforeEach(() => {
  storage = new FakeStorage();
  tab = openTab(storage);
  id = addCharacter(tab);
});

const isUnsaved = () => tab.state.getState().unsaved;

describe('a tap', () => {
  test('writes one small new key, and survives the tab being killed', () => {
    const [before, used] = [[...storage.items], storage.used];
    tab.act(id, stress(2));
    expect([...storage.items].slice(0, -1)).toEqual(before);
    expect(storage.used - used).toBeLessThan(250);
    expect(shown(openTab(storage), id).stress).toBe(2);
  });

  test('can be undone after a reload', () => {
    tab.act(id, stress(2));
    compact(tab, id);
    const reloaded = openTab(storage);
    switchLatest(reloaded, id, 'undo');
    expect(shown(reloaded, id).stress).toBe(0);
  });

  test('follows earlier ones even when the clock has stepped back', () => {
    tab.act(id, stress(3));
    openTab(storage, { now: () => 5 }).act(id, REST);
    expect(shown(openTab(storage), id).stress).toBe(0);
  });
});

describe('settling', () => {
  test('leaves one journal, under a fresh key', () => {
    const [first] = storage.list();
    tab.act(id, stress(2));
    compact(tab, id);
    expect(storage.list()).toEqual([expect.stringContaining(':journal:')]);
    expect(storage.list()).not.toContain(first);
    expect(shown(openTab(storage), id).stress).toBe(2);
  });

  test('writes nothing when there is nothing new', () => {
    const before = [...storage.items];
    compact(tab, id);
    expect([...storage.items]).toEqual(before);
  });

  test('doesn’t make the sheet render again', () => {
    tab.act(id, stress(2));
    const before = shown(tab, id);
    compact(tab, id);
    expect(shown(tab, id)).toBe(before);
  });

  test('removes nothing when the new journal doesn’t fit', () => {
    tab.act(id, stress(2));
    storage.fill();
    const before = [...storage.items];
    compact(tab, id);
    expect([...storage.items]).toEqual(before);
  });

  test('is left to the server for a character at a table', () => {
    tab.setMembership({ key: 'secret', role: 'player', member: 'member01', seats: [id], arriving: [] });
    tab.act(id, stress(2));
    compact(tab, id);
    expect(sheetIn(openTab(storage), id)).toMatchObject({ pending: 1, character: { stress: 2 } });
  });
});

describe('when storage is full or blocked', () => {
  test('play goes on, marked as not saved, and is saved once there is room', () => {
    storage.fill();
    tab.act(id, stress(2));
    compact(tab, id);
    expect([shown(tab, id).stress, isUnsaved(), shown(openTab(storage), id).stress]).toEqual([2, true, 0]);
    storage.quota = Infinity;
    compact(tab, id);
    expect([isUnsaved(), shown(openTab(storage), id).stress]).toEqual([false, 2]);
  });

  test('a small entry doesn’t jump ahead of a large one that failed', () => {
    storage.fill(500);
    tab.act(id, { type: 'writeNote', id: 'a', text: 'x'.repeat(1000) });
    tab.act(id, stress(1));
    expect(storage.keysWith(':entry:')).toEqual([]);
  });

  test('one character’s failed write doesn’t hold up another’s', () => {
    const other = addCharacter(tab);
    storage.fill(500);
    tab.act(id, { type: 'writeNote', id: 'a', text: 'x'.repeat(1000) });
    tab.act(other, stress(1));
    expect(shown(openTab(storage), other).stress).toBe(1);
  });

  test('a character made while storage is blocked is saved when it opens up', () => {
    storage.blocked = true;
    const made = addCharacter(tab, { name: 'Ada' });
    tab.act(made, stress(2));
    compact(tab, made);
    tab.storageChanged(null);
    expect([idsIn(tab), isUnsaved()]).toEqual([[id, made], true]);
    storage.blocked = false;
    compact(tab, made);
    expect(isUnsaved()).toBe(false);
    expect(shown(openTab(storage), made)).toMatchObject({ name: 'Ada', stress: 2 });
  });

  test('an open tab stores its character again after storage is wiped', () => {
    tab.act(id, stress(2));
    storage.items.clear();
    tab.storageChanged(null);
    compact(tab, id);
    expect(shown(openTab(storage), id).stress).toBe(2);
  });
});
