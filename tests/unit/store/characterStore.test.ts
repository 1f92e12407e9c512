import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import type { CharacterStore } from '../../../src/store/characterStore.ts';
import { randomId } from '../../../src/store/random.ts';
import { inPartyOrder } from '../../../src/store/state.ts';
import { APPROVE, OFFER, resist, REST, stress } from '../../support/actions.ts';
import { anyActions, anyCharacter, seeded } from '../../support/arbitraries.ts';
import { playWhatIsLegal } from '../../support/characters.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { addCharacter, openTab, compact, sheetIn, shown } from '../../support/tabs.ts';

let storage: FakeStorage;
let tab: CharacterStore;
let id: string;

beforeEach(() => {
  storage = new FakeStorage();
  tab = openTab(storage);
  id = addCharacter(tab);
});

test.each([
  ['is past a limit', stress(100), /1 to 99/],
  ['breaks a rule', resist(1), /rule is off/],
  ['changes nothing', REST, /nothing to recover/],
])('an action that %s is refused in words, and nothing is stored', (_, action, reason) => {
  const before = [...storage.items];
  expect(tab.act(id, action)?.refused).toMatch(reason);
  expect([...storage.items]).toEqual(before);
});

test('a tap tells subscribers once, and leaves other sheets as they were', () => {
  const other = addCharacter(tab);
  const untouched = sheetIn(tab, other);
  const listener = vi.fn<() => void>();
  tab.state.subscribe(listener);
  tab.act(id, stress(1));
  expect(listener).toHaveBeenCalledTimes(1);
  expect(sheetIn(tab, other)).toBe(untouched);
});

test('characters sit in the order they were made, even within one millisecond', () => {
  const hasty = openTab(new FakeStorage(), { now: () => 5, randomId: (length) => randomId(length) });
  const made = Array.from({ length: 6 }, () => addCharacter(hasty));
  expect(inPartyOrder(hasty.state.getState().sheets).map((seated) => seated.id)).toEqual(made);
});

test('at a table, an action carries this device’s role and needs its permission', () => {
  tab.setMembership({ key: 'secret', role: 'player', member: 'member01', seats: [id], arriving: [] });
  tab.act(id, OFFER);
  expect(sheetIn(tab, id).journal.lines).toMatchObject([{ by: { role: 'player' } }]);
  expect(tab.act(id, APPROVE)?.refused).toMatch(/Only the GM/);
});

test('whatever is played and compacted, a reload shows the same sheet', () => {
  fc.assert(
    fc.property(anyCharacter, anyActions(20), anyActions(20), (character, early, late) => {
      const keys = new FakeStorage();
      const playing = openTab(keys);
      const played = addCharacter(playing, character);
      for (const action of early) playing.act(played, action);
      compact(playing, played);
      for (const action of late) playing.act(played, action);
      expect(shown(openTab(keys), played)).toEqual(playWhatIsLegal(character, [...early, ...late]));
    }),
    seeded(60),
  );
});
