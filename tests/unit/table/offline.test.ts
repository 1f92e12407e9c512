import { expect, test } from 'vitest';
import { help, switchLatest, switchLine } from '../../../src/store/gestures.ts';
import { APPROVE, BOON, earn, playCard, stress, TASK_WAITING } from '../../support/actions.ts';
import { starter } from '../../support/characters.ts';
import { CHEER, giveBoon, giveBoost } from '../../support/allies.ts';
import { idsIn, sheetIn, shown } from '../../support/tabs.ts';
import { judge, type Page, seatedTable } from '../../support/venue.ts';

/** As a page does it, compacting as it goes. */
function playOffline(page: Page, id: string, taps: number): void {
  for (let tap = 1; tap <= taps; tap++) {
    page.store.act(id, earn(1));
    if (tap % 50 === 0) page.compact();
  }
}

test.each([399, 400, 450, 850])('%i actions made offline each count once, beside the GM’s', (taps) => {
  const { venue, gm, ann, ada } = seatedTable();
  ann.disconnect();
  playOffline(ann, ada, taps);
  gm.store.act(ada, earn(50));
  venue.deliver();
  ann.reload();
  expect(sheetIn(ann.store, ada).pending).toBe(taps % 400);

  ann.resync();
  venue.deliver();
  expect(gm.view?.restores).toHaveLength(taps < 400 ? 0 : 1);
  judge(gm, true);
  expect([gm, ann].map(({ store }) => shown(store, ada).earned)).toEqual([taps + 50, taps + 50]);
  expect(idsIn(ann.store)).toEqual([ada]);
  expect(ann.sync.waiting()).toEqual([]);
});

test('a sheet that is too far ahead waits for the GM, and becomes the player’s own copy if the GM keeps the table’s', () => {
  const { venue, gm, ann, ada } = seatedTable();
  ann.disconnect();
  playOffline(ann, ada, 420);
  venue.recover();
  expect([shown(gm.store, ada).earned, shown(ann.store, ada).earned, ann.sync.isAhead]).toEqual([0, 420, true]);

  judge(gm, false);
  ann.store.act(ada, earn(3));
  venue.recover();
  expect(
    idsIn(ann.store)
      .map((id) => shown(ann.store, id).earned)
      .toSorted((one, other) => one - other),
  ).toEqual([3, 420]);
  expect([shown(gm.store, ada).earned, ann.sync.waiting()]).toEqual([3, []]);
});

test('an offline action that the rules then refuse is shown with the reason', () => {
  const { venue, gm, ann, ada } = seatedTable(undefined, { stress: 2 });
  ann.disconnect();
  ann.store.act(ada, BOON);
  gm.store.act(ada, stress(6));
  venue.deliver();
  venue.recover();
  expect(sheetIn(ann.store, ada).journal.lines.at(-1)?.refusal).toMatch(/while out/);
});

test.each([
  { before: 0, after: 350 },
  { before: 390, after: 20 },
])('a boost given offline counts, with $before actions before it and $after after', ({ before, after }) => {
  const { venue, gm, ann, bob, ada, bram } = seatedTable(undefined, { cards: [CHEER] });
  ann.disconnect();
  playOffline(ann, ada, before);
  giveBoost(ann.store, ada, bram);
  playOffline(ann, ada, after);
  ann.compact();
  venue.recover();
  judge(gm, true);
  expect(shown(bob.store, bram).boost).toBe(1);
});

test('undoing and redoing a boost does the same on the teammate’s sheet', () => {
  const { venue, ann, bob, ada, bram } = seatedTable(undefined, { cards: [CHEER] });
  giveBoost(ann.store, ada, bram);
  const boosts = (['undo', 'redo'] as const).map((type) => {
    switchLatest(ann.store, ada, type);
    venue.deliver();
    return shown(bob.store, bram).boost;
  });
  expect(boosts).toEqual([0, 1]);
});

test('the GM’s undo of a player’s boost takes it off the teammate too', () => {
  const { venue, gm, ann, bob, ada, bram } = seatedTable(undefined, { cards: [CHEER] });
  giveBoost(ann.store, ada, bram);
  venue.deliver();
  switchLine(gm.store, ada, sheetIn(gm.store, ada).journal.lines[0], 'undo');
  venue.deliver();
  expect(shown(bob.store, bram).boost).toBe(0);
  expect(gm.sync.waiting()).toEqual([]);
});

test('a boon that the teammate can’t take doesn’t read as given, and such a boost isn’t paid for', () => {
  const { venue, gm, ann, ada, bram } = seatedTable(undefined, { cards: [starter('Team Action')], ...TASK_WAITING });
  gm.store.act(bram, stress(8));
  venue.deliver();
  giveBoon(ann.store, ada, bram);
  venue.deliver();
  gm.store.act(bram, APPROVE);
  venue.deliver();
  help(ann.store, ada, playCard('Team Action', { ally: { id: bram, name: 'Bram' } }));
  venue.deliver();
  ann.reload();
  expect(sheetIn(ann.store, ada).journal).toMatchObject({
    character: { stress: 0 },
    lines: [
      { refusal: expect.stringMatching(/^Bram: .*while out/) },
      { refusal: expect.stringMatching(/^Bram: .*dead/) },
    ],
  });
});

test('a device doesn’t keep offering a journal that the server answers with the same one', () => {
  const { gm, ann, ada } = seatedTable();
  const stale = JSON.stringify({ type: 'journal', id: ada, journal: gm.committed(ada) });
  playOffline(ann, ada, 400);
  ann.up.length = 0;
  for (let time = 0; time < 3; time++) ann.toPage(stale);
  expect(ann.up).toEqual([expect.stringContaining('"restore"')]);
});
