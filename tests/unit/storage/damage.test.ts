import { beforeEach, describe, expect, test } from 'vitest';
import { keyFor } from '../../../src/storage/keys.ts';
import type { CharacterStore } from '../../../src/store/characterStore.ts';
import { switchLatest } from '../../../src/store/gestures.ts';
import { earn, rename, stress } from '../../support/actions.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { times } from '../../support/journals.ts';
import { addCharacter, idsIn, openTab, compact, sheetIn, shown } from '../../support/tabs.ts';

let storage: FakeStorage;
let id: string;
let other: string;

beforeEach(() => {
  storage = new FakeStorage();
  const tab = openTab(storage);
  id = addCharacter(tab, { name: 'Ada' });
  other = addCharacter(tab);
  for (const amount of [1, 2, 4]) tab.act(id, earn(amount));
});

const problemsIn = (tab: CharacterStore) => tab.state.getState().problems;
const cutOff = (text: string) => text.slice(0, 30);
const swap = (from: string | RegExp, to: string) => (text: string) => text.replace(from, to);
const fromNewerFormat = swap(/"version":\d+/, '"version":999');

test.each<[string, (text: string) => string, RegExp, boolean]>([
  ['is cut off', cutOff, /cut off/, false],
  ['is empty', () => '', /cut off/, false],
  ['is other JSON', () => 'null', /Expected Object/, false],
  ['lacks a field', swap('"stress":0,', ''), /stress” is missing/, false],
  ['has the wrong type', swap('"dead":false', '"dead":"no"'), /dead”: Expected boolean/, false],
  ['has an impossible number', swap('"stress":0', '"stress":9'), /track of 8/, false],
  ['has a newer format', fromNewerFormat, /newer version/, true],
  ['has a newer format with a new envelope', () => '{"version":999}', /newer version/, true],
  ['has newer rules', swap(/"rules":\d+/, '"rules":999'), /newer version/, true],
])('a journal that %s is named, never overwritten, and hides nobody else', (_, spoil, cause, newer) => {
  storage.tamper(`${id}:journal`, spoil);
  const raw = Object.fromEntries(storage.keysWith(id).map((key) => [key, storage.get(key)]));
  const tab = openTab(storage);
  tab.act(id, stress(1));
  compact(tab, id);
  expect(problemsIn(tab)).toMatchObject([{ id, newer, opens: false, cause: expect.stringMatching(cause) }]);
  expect(tab.saved.rawData(id)).toEqual(raw);
  expect(idsIn(tab)).toEqual([other]);
});

test('entries whose journal is missing are reported and kept', () => {
  for (const key of storage.keysWith(`${id}:journal`)) storage.set(key, null);
  const tab = openTab(storage);
  compact(tab, id);
  expect(problemsIn(tab)).toMatchObject([{ id, opens: false }]);
  expect(storage.keysWith(id)).toHaveLength(3);
});

test('a tab that still holds a character saves it afresh, beside the damaged journal', () => {
  const tab = openTab(storage);
  const key = storage.tamper(`${id}:journal`, () => '{');
  compact(tab, id);
  expect([shown(openTab(storage), id).earned, storage.get(key)]).toEqual([7, '{']);
});

test('one newer entry closes the sheet, and nothing is added to its keys', () => {
  storage.tamper(`${id}:entry`, fromNewerFormat);
  const before = [...storage.items];
  const tab = openTab(storage);
  const refusals = [tab.act(id, stress(1)), tab.drafts.save(id, rename('Bo'))];
  compact(tab, id);
  expect(refusals).not.toContain(undefined);
  expect([...storage.items]).toEqual(before);
  expect(problemsIn(tab)).toMatchObject([{ name: 'Ada', newer: true, opens: false }]);
});

describe('a damaged entry', () => {
  test('doesn’t block later ones, and is kept through compacting', () => {
    const key = storage.tamper(`${id}:entry`, () => '{');
    const tab = openTab(storage);
    tab.act(id, earn(8));
    compact(tab, id);
    const { journal } = sheetIn(openTab(storage), id);
    expect([journal.character.earned, storage.get(key)]).toEqual([14, '{']);
    expect(journal.lines[0]?.refusal).toMatch(/damaged/);
    expect(problemsIn(tab)).toMatchObject([{ name: 'Ada', opens: true }]);
  });

  test('is reported under the character’s current name', () => {
    storage.tamper(`${id}:entry`, cutOff);
    const tab = openTab(storage);
    tab.act(id, rename('Bo'));
    expect(problemsIn(tab)).toMatchObject([{ name: 'Bo' }]);
  });

  test.each([
    ['with room to spare', Infinity],
    ['with no room for a new journal', 500],
    ['with no room at all', 0],
  ])('can be discarded %s without losing later ones', (_, room) => {
    storage.tamper(`${id}:entry`, cutOff);
    storage.fill(room);
    openTab(storage).saved.discardUnreadable(id);
    const reloaded = openTab(storage);
    expect([shown(reloaded, id).earned, problemsIn(reloaded).length]).toEqual([6, room > 0 ? 0 : 1]);
  });
});

test('discarding a character that can’t be opened removes it', () => {
  storage.tamper(`${id}:journal`, cutOff);
  const tab = openTab(storage);
  tab.saved.discardUnreadable(id);
  expect([problemsIn(tab), storage.keysWith(id)]).toEqual([[], [keyFor(id, 'gone')]]);
});

test('a journal that today’s rules would replay differently keeps its character, and its lines to be read', () => {
  compact(openTab(storage), id);
  // As if the older rules had given more for the same lines.
  storage.tamper(`${id}:journal`, (text) =>
    text.replace(/"rules":\d+/, '"rules":0').replace('"earned":7', '"earned":70'),
  );
  const tab = openTab(storage);
  expect(sheetIn(tab, id).journal).toMatchObject({ base: { earned: 70 }, lines: times(3, { final: true }) });
  expect(switchLatest(tab, id, 'undo')).toMatchObject({ kind: 'idle' });
  tab.act(id, earn(1));
  switchLatest(tab, id, 'undo');
  compact(tab, id);
  expect(shown(openTab(storage), id).earned).toBe(70);
});
