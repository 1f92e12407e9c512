import { afterEach, expect, test, vi } from 'vitest';
import { browserKeys } from '../../../src/storage/keys.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { addCharacter, openTab } from '../../support/tabs.ts';

afterEach(() => vi.unstubAllGlobals());

test('a localStorage that throws reads as empty, and reports failed writes', () => {
  const deny = () => {
    throw new Error('SecurityError');
  };
  vi.stubGlobal('localStorage', new Proxy({}, { get: deny, ownKeys: deny }));
  expect([browserKeys.list(), browserKeys.get('a'), browserKeys.set('a', 'b')]).toEqual([[], null, false]);
});

test('keys that aren’t a character’s are neither read nor touched', () => {
  const foreign: [string, string][] = [
    ['another-app', '{'],
    ['brink:preferences', '{'],
    ['brink:short:journal:1', '{'],
  ];
  const storage = new FakeStorage(foreign);
  const tab = openTab(storage);
  tab.saved.destroy(addCharacter(tab));
  expect(tab.state.getState().problems).toEqual([]);
  expect([...storage.items].slice(0, 3)).toEqual(foreign);
});
