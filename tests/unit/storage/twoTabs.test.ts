import { describe, expect, test, vi } from 'vitest';
import { MEMBERSHIP_KEY } from '../../../src/storage/membership.ts';
import { earn, rename, stress } from '../../support/actions.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { times } from '../../support/journals.ts';
import { LaggingStorage } from '../../support/laggingStorage.ts';
import { addCharacter, idsIn, openTab, compact, shown } from '../../support/tabs.ts';

test('two tabs follow each other, and neither erases the other’s edits', () => {
  const storage = new FakeStorage();
  const left = openTab(storage);
  const id = addCharacter(left);
  const right = openTab(storage);
  left.act(id, stress(2));
  right.act(id, stress(1));
  right.act(id, rename('Ada'));
  for (const key of storage.list()) for (const tab of [left, right]) tab.storageChanged(key);
  expect(shown(left, id)).toMatchObject({ stress: 3, name: 'Ada' });
  expect(shown(right, id)).toEqual(shown(left, id));
});

test('a page that missed every storage event catches up, new characters included', () => {
  const storage = new FakeStorage();
  const awake = openTab(storage);
  const old = addCharacter(awake);
  const asleep = openTab(storage);
  awake.act(old, stress(2));
  const made = addCharacter(awake);
  asleep.storageChanged(null);
  expect([shown(asleep, old).stress, idsIn(asleep)]).toEqual([2, [old, made]]);
});

describe('journals that can’t merge', () => {
  function diverged(): { disk: FakeStorage; id: string } {
    const storage = new LaggingStorage();
    const id = addCharacter(openTab(storage.view()), { name: 'Ada' });
    for (const [index, tab] of [openTab(storage.view()), openTab(storage.view())].entries()) {
      for (const action of times(201, earn(index + 1))) tab.act(id, action);
      compact(tab, id);
    }
    return { disk: storage.disk, id };
  }

  function party(disk: FakeStorage): string[] {
    const sheets = Object.values(openTab(disk).state.getState().sheets);
    return sheets.map(({ character }) => `${character.name}: ${character.earned}`).toSorted();
  }

  const BOTH = ['Ada (this device’s copy): 201', 'Ada: 402'];

  test('are both kept, one as a visible copy, however many tabs find them', () => {
    const { disk, id } = diverged();
    for (const tab of [openTab(disk), openTab(disk)]) compact(tab, id);
    expect(party(disk)).toEqual(BOTH);
    expect(disk.list()).toHaveLength(2);
  });

  test('both stay in storage until the copy is saved', () => {
    const { disk, id } = diverged();
    const set = disk.set.bind(disk);
    const copyFails = vi.spyOn(disk, 'set').mockImplementation((key, value) => key.includes(id) && set(key, value));
    compact(openTab(disk), id);
    copyFails.mockRestore();
    expect(party(disk)).toEqual(BOTH);
  });
});

test('a page whose storage is cleared keeps its place at the table, and one that leaves takes the other tabs with it', () => {
  const storage = new FakeStorage();
  const tab = openTab(storage);
  tab.setMembership({ key: 'secret', role: 'player', member: 'member01', seats: [addCharacter(tab)], arriving: [] });
  storage.items.clear();
  tab.storageChanged(null);
  const other = openTab(storage);
  expect([tab.membership?.key, other.membership?.key]).toEqual(['secret', 'secret']);
  other.setMembership(undefined);
  tab.storageChanged(MEMBERSHIP_KEY);
  expect(tab.membership).toBeUndefined();
});
