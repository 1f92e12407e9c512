import { expect, test } from 'vitest';
import { help, switchLatest, switchLine } from '../../../src/store/gestures.ts';
import { APPROVE, BOON, earn, playCard, stress, TASK_WAITING } from '../../support/actions.ts';
import { starter } from '../../support/characters.ts';
import { CHEER, giveBoon, giveBoost } from '../../support/gifts.ts';
import { idsIn, sheetIn, shown } from '../../support/tabs.ts';
import { judge, type Page, seatedTable } from '../../support/venue.ts';

/** As a page does it, settling as it goes. */
function playOffline(page: Page, id: string, taps: number): void {
  for (let tap = 1; tap <= taps; tap++) {
    page.desk.act(id, earn(1));
    if (tap % 50 === 0) page.settle();
  }
}

test.each([399, 400, 450, 850])('%i actions made offline each count once, beside the GM’s', (taps) => {
  const { venue, gm, ann, ada } = seatedTable();
  ann.disconnect();
  playOffline(ann, ada, taps);
  gm.desk.act(ada, earn(50));
  venue.deliver();
  ann.reload();
  expect(sheetIn(ann.desk, ada).unsettled).toBe(taps % 400);

  ann.resync();
  venue.deliver();
  expect(gm.view?.restores).toHaveLength(taps < 400 ? 0 : 1);
  judge(gm, true);
  expect([gm, ann].map(({ desk }) => shown(desk, ada).earned)).toEqual([taps + 50, taps + 50]);
  expect(idsIn(ann.desk)).toEqual([ada]);
  expect(ann.link.waiting()).toEqual([]);
});

test('a sheet that is too far ahead waits for the GM, and becomes the player’s own copy if the GM keeps the table’s', () => {
  const { venue, gm, ann, ada } = seatedTable();
  ann.disconnect();
  playOffline(ann, ada, 420);
  venue.recover();
  expect([shown(gm.desk, ada).earned, shown(ann.desk, ada).earned, ann.link.isAhead]).toEqual([0, 420, true]);

  judge(gm, false);
  ann.desk.act(ada, earn(3));
  venue.recover();
  expect(
    idsIn(ann.desk)
      .map((id) => shown(ann.desk, id).earned)
      .toSorted((one, other) => one - other),
  ).toEqual([3, 420]);
  expect([shown(gm.desk, ada).earned, ann.link.waiting()]).toEqual([3, []]);
});

test('an offline action that the rules then refuse is shown with the reason', () => {
  const { venue, gm, ann, ada } = seatedTable(undefined, { stress: 2 });
  ann.disconnect();
  ann.desk.act(ada, BOON);
  gm.desk.act(ada, stress(6));
  venue.deliver();
  venue.recover();
  expect(sheetIn(ann.desk, ada).journal.lines.at(-1)?.refusal).toMatch(/while out/);
});

test.each([
  { before: 0, after: 350 },
  { before: 390, after: 20 },
])('a boost given offline counts, with $before actions before it and $after after', ({ before, after }) => {
  const { venue, gm, ann, bob, ada, bram } = seatedTable(undefined, { cards: [CHEER] });
  ann.disconnect();
  playOffline(ann, ada, before);
  giveBoost(ann.desk, ada, bram);
  playOffline(ann, ada, after);
  ann.settle();
  venue.recover();
  judge(gm, true);
  expect(shown(bob.desk, bram).boost).toBe(1);
});

test('undoing and redoing a boost does the same on the teammate’s sheet', () => {
  const { venue, ann, bob, ada, bram } = seatedTable(undefined, { cards: [CHEER] });
  giveBoost(ann.desk, ada, bram);
  const boosts = (['undo', 'redo'] as const).map((type) => {
    switchLatest(ann.desk, ada, type);
    venue.deliver();
    return shown(bob.desk, bram).boost;
  });
  expect(boosts).toEqual([0, 1]);
});

test('the GM’s undo of a player’s boost takes it off the teammate too', () => {
  const { venue, gm, ann, bob, ada, bram } = seatedTable(undefined, { cards: [CHEER] });
  giveBoost(ann.desk, ada, bram);
  venue.deliver();
  switchLine(gm.desk, ada, sheetIn(gm.desk, ada).journal.lines[0], 'undo');
  venue.deliver();
  expect(shown(bob.desk, bram).boost).toBe(0);
  expect(gm.link.waiting()).toEqual([]);
});

test('a boon that the teammate can’t take doesn’t read as given, and such a boost isn’t paid for', () => {
  const { venue, gm, ann, ada, bram } = seatedTable(undefined, { cards: [starter('Team Action')], ...TASK_WAITING });
  gm.desk.act(bram, stress(8));
  venue.deliver();
  giveBoon(ann.desk, ada, bram);
  venue.deliver();
  gm.desk.act(bram, APPROVE);
  venue.deliver();
  help(ann.desk, ada, playCard('Team Action', { ally: { id: bram, name: 'Bram' } }));
  venue.deliver();
  ann.reload();
  expect(sheetIn(ann.desk, ada).journal).toMatchObject({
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
