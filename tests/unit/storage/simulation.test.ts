import { expect, test } from 'vitest';
import { type Change, type Entry, idOf } from '../../../src/journal/entry.ts';
import { startJournal } from '../../../src/journal/journal.ts';
import { lineToUndo } from '../../../src/journal/undo.ts';
import { sum } from '../../../src/rules/numbers.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import type { CharacterStore } from '../../../src/store/characterStore.ts';
import { BOON, damage, earn, rename, REST, stress } from '../../support/actions.ts';
import { playCampaign } from '../../support/campaign.ts';
import { Chance } from '../../support/chance.ts';
import { sheet, starter, tag } from '../../support/characters.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { record, times } from '../../support/journals.ts';
import { LaggingStorage, type LaggingView } from '../../support/laggingStorage.ts';
import { openTab, compact, sheetIn, shown } from '../../support/tabs.ts';

interface Tab {
  store: CharacterStore;
  view: LaggingView;
  /** Experience that this tab has shown as earned by its own taps. */
  earned: number;
}

/** Tabs on one character, which hear of each other late, get killed and run out of room. */
class Evening {
  readonly storage = new LaggingStorage();
  readonly tabs: Tab[];
  readonly id: string;
  readonly #chance: Chance;
  readonly #history: number;
  #clock = 1_000_000;

  constructor(seed: number, history: number) {
    this.#chance = new Chance(seed);
    this.#history = history;
    const { store } = this.#open();
    this.id = 'cccccccccccc';
    store.saved.create(this.id, record(startJournal(sheet(COMBINED)), times(history, earn(1))));
    this.tabs = Array.from({ length: 2 + (seed % 2) }, () => this.#open());
  }

  /** Experience in every entry that ever reached storage, from one tab or all. Earning is never refused or undone here. */
  saved(by?: LaggingView): number {
    const entries = this.storage.writes.filter(({ key, value }) => key.includes(':entry:') && value !== null);
    const actions = entries
      .filter((write) => by === undefined || write.by === by)
      .map(({ value }) => (JSON.parse(value ?? '') as { data: Entry }).data.action);
    return sum(actions.map((action) => (action.type === 'earn' ? action.amount : 0))) + (by ? 0 : this.#history);
  }

  /** What a page loaded at this instant would show, without disturbing anything. */
  reloaded(): CharacterStore {
    return openTab(new FakeStorage(this.storage.disk.items));
  }

  /** Does one thing at random. True if that killed a tab. */
  step(): boolean {
    const chance = this.#chance;
    const tab = chance.pick(this.tabs);
    const event = chance.below(100);
    if (event < 45) this.#tap(tab);
    else if (event < 68) this.#hear(tab, 1 + chance.below(12));
    else if (event < 86) compact(tab.store, this.id);
    else if (event < 90) this.storage.disk.fill(chance.pick([0, 200, 400, 3000]));
    else if (event < 95) this.storage.disk.quota = Infinity;
    else this.#kill(tab);
    return event >= 95;
  }

  catchUp(): void {
    this.storage.disk.quota = Infinity;
    for (const { store } of this.tabs) store.saved.together(() => store.saved.writes.flush());
    for (const tab of this.tabs) this.#hear(tab, Infinity);
  }

  #open(): Tab {
    const view = this.storage.view();
    const skew = this.#chance.below(200);
    const store = openTab(view, { now: () => ++this.#clock - skew, randomId: (length) => this.#chance.id(length) });
    return { store, view, earned: 0 };
  }

  #tap(tab: Tab): void {
    const chance = this.#chance;
    if (chance.below(2) === 0) {
      const amount = 1 + chance.below(99);
      if (!tab.store.act(this.id, earn(amount))) tab.earned += amount;
      return;
    }
    // What these do depends on their order, so tabs agree on the sheet only if they agree on that.
    const changes: Change[] = [stress(3), BOON, REST, damage(1), rename(chance.id(150))];
    const line = lineToUndo(sheetIn(tab.store, this.id).journal, undefined);
    if (line && line.action.type !== 'earn') changes.push({ type: 'undo', target: idOf(line) });
    tab.store.act(this.id, chance.pick(changes));
  }

  #hear({ store, view }: Tab, writes: number): void {
    const keys: (string | undefined)[] = [];
    while (keys.length < writes && view.isBehind) keys.push(view.advance());
    for (const key of keys) if (key !== undefined) store.storageChanged(key);
  }

  #kill(tab: Tab): void {
    tab.view.killAfter(this.#chance.below(4));
    compact(tab.store, this.id);
    this.tabs[this.tabs.indexOf(tab)] = this.#open();
  }
}

const EVENINGS = Array.from({ length: 60 }, (_, seed) => ({ seed, history: seed % 10 === 0 ? 190 : 0 }));

test.each(EVENINGS)(
  'every saved action counts exactly once, and tabs converge (seed $seed, after $history lines)',
  ({ seed, history }) => {
    const evening = new Evening(seed, history);
    const { id, tabs, storage } = evening;

    for (let step = 0; step < 150; step++) {
      if (!evening.step()) continue;
      expect(shown(evening.reloaded(), id).earned).toBe(evening.saved());
      for (const tab of tabs.filter(({ store }) => !store.state.getState().unsaved)) {
        expect(evening.saved(tab.view)).toBe(tab.earned);
      }
    }

    evening.catchUp();
    const { journal } = sheetIn(evening.reloaded(), id);
    expect(journal.character.earned).toBe(evening.saved());
    for (const tab of tabs) {
      expect(evening.saved(tab.view)).toBe(tab.earned);
      expect(sheetIn(tab.store, id).journal).toEqual(journal);
      expect(tab.store.state.getState()).toMatchObject({ unsaved: false, problems: [] });
    }

    for (const { store } of tabs) {
      compact(store, id);
      evening.catchUp();
    }
    expect(storage.disk.list()).toEqual([expect.stringContaining(`${id}:journal:`)]);
    expect(shown(evening.reloaded(), id)).toEqual(journal.character);

    const written = storage.writes.filter(({ value }) => value !== null).map(({ key }) => key);
    expect(new Set(written).size, 'no key is written twice').toBe(written.length);
  },
);

test('a character over 500 game nights stays under a sixth of a million characters of storage, and loses nothing', () => {
  const character = sheet(COMBINED, { tags: [tag()], cards: ['Sorcerer', 'Monk'].map(starter) });
  const { storage, ids, peak } = playCampaign([character], 500);

  expect(peak).toBeLessThan(1_000_000 / 6);
  const store = openTab(storage);
  for (const id of ids) {
    const { earned, notes } = shown(store, id);
    expect(earned).toBe(500);
    expect(notes.flatMap(({ text }) => text.match(/Night/g))).toHaveLength(500);
  }
});
