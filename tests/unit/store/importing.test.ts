import { expect, test } from 'vitest';
import type { ExportedCharacter } from '../../../src/formats/file.ts';
import { changedAt } from '../../../src/journal/journal.ts';
import type { Character } from '../../../src/rules/character.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import type { CharacterStore } from '../../../src/store/characterStore.ts';
import { switchLatest } from '../../../src/store/gestures.ts';
import { keepBoth, replace, takeIn, takeInAll } from '../../../src/store/importing.ts';
import { partyAndBench } from '../../../src/store/party.ts';
import { stress } from '../../support/actions.ts';
import { accepted, sheet } from '../../support/characters.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { addCharacter, idsIn, openTab, sheetIn, shown } from '../../support/tabs.ts';

const fileOf = (...characters: ExportedCharacter[]) => ({ made: 1, characters });
const seating = (store: CharacterStore) =>
  partyAndBench(store.state.getState()).map(({ character }) => `${character.name} ${character.stress}`);

/** Ada, Bram and Cole are here, and `bramWith` is Bram as another browser has him. */
function threeHere() {
  const storage = new FakeStorage();
  const store = openTab(storage);
  const [, bram] = ['Ada', 'Bram', 'Cole'].map((name) => addCharacter(store, { name }));
  const before = shown(store, bram);
  const bramWith = (fields: Partial<Character>, changed = 5000): ExportedCharacter => ({
    changed,
    character: { ...before, seat: 1, ...fields },
  });
  return { storage, store, bram, bramWith };
}

test('a new character is saved whole, and keeps the time of their last change', () => {
  const storage = new FakeStorage();
  const character = sheet(COMBINED, { name: 'Mara', stress: 3 });
  const { added, clashes } = takeIn(openTab(storage), [{ changed: 5000, character }]);
  const reloaded = sheetIn(openTab(storage), added[0]);
  expect(clashes).toEqual([]);
  expect(reloaded.character).toEqual(character);
  expect(changedAt(reloaded.journal)).toBe(5000);
});

test.each([{}, { stress: 2 }, { name: 'Renamed' }])(
  'a character already here changes nothing unasked: %o',
  (fields) => {
    const { storage, store, bram, bramWith } = threeHere();
    const before = new Map(storage.items);
    expect(takeIn(store, [bramWith(fields)])).toEqual({
      added: [],
      clashes: [{ arrival: bramWith(fields), id: bram }],
    });
    expect(storage.items).toEqual(before);
  },
);

test('a stranger with the same name is no clash', () => {
  const { store, bramWith } = threeHere();
  expect(takeIn(store, [bramWith({ origin: 'someoneelse1' })])).toEqual({ added: [expect.any(String)], clashes: [] });
});

test('a character who is in two files of one import is added once, then asked about', () => {
  const character = sheet(COMBINED);
  const { added, clashes } = takeInAll(openTab(new FakeStorage()), [
    fileOf({ changed: 1, character }),
    fileOf({ changed: 2, character: { ...character, stress: 1 } }),
  ]);
  expect(added).toHaveLength(1);
  expect(clashes.map(({ id }) => id)).toEqual(added);
});

test.each([{ stress: 1 }, {}, { binned: true }])(
  'a backup with two sheets of one origin restores both, and only once: %o',
  (fields) => {
    const store = openTab(new FakeStorage());
    const backup = [{}, fields].map((own) => ({ changed: 1, character: sheet(COMBINED, own) }));
    const { added, clashes } = takeIn(store, backup);
    expect([added.length, clashes.length]).toEqual([2, 0]);
    expect(takeIn(store, backup).added).toEqual([]);
    for (const id of added) store.act(id, stress(2));
    expect(takeIn(store, backup).added.filter((id) => !shown(store, id).binned)).toEqual([]);
  },
);

test('of two sheets of one origin, the one that is here is asked about and the other is added', () => {
  const { store, bram, bramWith } = threeHere();
  const { clashes } = takeIn(store, [bramWith({ stress: 2 }), bramWith({})]);
  expect(clashes).toEqual([{ arrival: bramWith({}), id: bram }]);
  expect(seating(store)).toEqual(['Bram 2', 'Ada 0', 'Bram 0', 'Cole 0']);
});

test('past the storage limit, exactly those who wouldn’t survive a reload are marked, until there is room', () => {
  const storage = new FakeStorage();
  const store = openTab(storage);
  const party = ['a', 'b', 'c'].map((letter) => ({
    changed: 1,
    character: sheet(COMBINED, { origin: letter.repeat(12) }),
  }));
  takeIn(store, party.slice(0, 1));
  storage.fill(storage.used * 1.5);
  takeIn(store, party.slice(1));
  const saved = () => idsIn(store).filter((id) => !sheetIn(store, id).unsaved);
  expect([idsIn(store).length, saved().length]).toEqual([3, 2]);
  expect(idsIn(openTab(storage))).toEqual(saved());

  storage.quota = Infinity;
  store.act(saved()[0], stress(1));
  expect([saved().length, idsIn(openTab(storage)).length]).toEqual([3, 3]);
});

test('a replacement that doesn’t fit is marked, and a reload finds the old sheet still in use', () => {
  const { storage, store, bram, bramWith } = threeHere();
  storage.fill(500);
  const id = accepted(replace(store, { arrival: bramWith({ stress: 2 }), id: bram }));
  expect(sheetIn(store, id).unsaved).toBe(true);
  expect(seating(openTab(storage))).toEqual(['Ada 0', 'Bram 0', 'Cole 0']);
});

test('replacing keeps the seat and bins the old sheet, and one undo swaps them back, even after a reload', () => {
  const { storage, store, bram, bramWith } = threeHere();
  const id = accepted(replace(store, { arrival: bramWith({ stress: 2 }), id: bram }));
  expect(seating(store)).toEqual(['Ada 0', 'Bram 2', 'Cole 0']);
  expect(shown(store, bram).binned).toBe(true);

  const reloaded = openTab(storage);
  expect(switchLatest(reloaded, id, 'undo')).toBeUndefined();
  expect(seating(reloaded)).toEqual(['Ada 0', 'Bram 0', 'Cole 0']);
});

test('a benched character stays benched when replaced', () => {
  const { store, bram, bramWith } = threeHere();
  store.act(bram, { type: 'bench', benched: true });
  expect(shown(store, accepted(replace(store, { arrival: bramWith({}), id: bram }))).benched).toBe(true);
});

test('when two arrivals replace one sheet in turn, the second takes the seat from the first', () => {
  const { store, bramWith } = threeHere();
  for (const clash of takeInAll(store, [fileOf(bramWith({ stress: 1 })), fileOf(bramWith({ stress: 2 }))]).clashes)
    accepted(replace(store, clash));
  expect(seating(store)).toEqual(['Ada 0', 'Bram 2', 'Cole 0']);
});

test('keeping both seats a marked copy last, and a later import still clashes with the original', () => {
  const { store, bram, bramWith } = threeHere();
  keepBoth(store, { arrival: bramWith({ stress: 2 }), id: bram });
  expect(seating(store)).toEqual(['Ada 0', 'Bram 0', 'Cole 0', 'Bram (copy) 2']);
  expect(takeIn(store, [bramWith({ stress: 2 })]).clashes.map(({ id }) => id)).toEqual([bram]);
});

test('play makes the sheet here newer than an earlier export, and the bench doesn’t', () => {
  const { store, bram } = threeHere();
  const changed = () => changedAt(sheetIn(store, bram).journal);
  const exported = changed();
  store.act(bram, { type: 'bench', benched: true });
  expect(changed()).toBe(exported);
  store.act(bram, stress(1));
  expect(changed()).toBeGreaterThan(exported);
});

test('a character who is only in the bin comes back without a question', () => {
  const { store, bram, bramWith } = threeHere();
  store.act(bram, { type: 'bin', binned: true });
  expect(takeIn(store, [bramWith({ stress: 2 })]).clashes).toEqual([]);
  expect(seating(store)).toContain('Bram 2');
});

test('a backup’s bin is restored once, however often it is imported', () => {
  const { store, bramWith } = threeHere();
  const binned = bramWith({ stress: 2, binned: true });
  takeIn(store, [binned]);
  expect(takeIn(store, [binned])).toEqual({ added: [], clashes: [] });
  expect(idsIn(store)).toHaveLength(4);
  expect(seating(store)).toEqual(['Ada 0', 'Bram 0', 'Cole 0']);
});

test('a replacement that is undone doesn’t make the old sheet newer', () => {
  const { store, bram, bramWith } = threeHere();
  const before = changedAt(sheetIn(store, bram).journal);
  switchLatest(store, accepted(replace(store, { arrival: bramWith({ stress: 2 }), id: bram })), 'undo');
  expect(changedAt(sheetIn(store, bram).journal)).toBe(before);
});

test('a sheet that an import replaces says so, and the new one isn’t said to come from the bin', () => {
  const { store, bram, bramWith } = threeHere();
  const id = accepted(replace(store, { arrival: bramWith({ stress: 2 }), id: bram }));
  expect([bram, id].map((one) => sheetIn(store, one).journal.lines.at(-1)?.text)).toEqual([
    'Replaced by an imported sheet.',
    'Updated from an import.',
  ]);
});
