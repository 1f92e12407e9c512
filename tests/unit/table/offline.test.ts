import { expect, test } from 'vitest';
import { switchLatest, switchLine } from '../../../src/store/gestures.ts';
import { BOON, earn, stress } from '../../support/actions.ts';
import { CHEER, giveBoon, giveBoost } from '../../support/gifts.ts';
import { idsIn, sheetIn, shown } from '../../support/tabs.ts';
import { type Page, seatedTable } from '../../support/venue.ts';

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
  expect([gm, ann].map(({ desk }) => shown(desk, ada).earned)).toEqual([taps + 50, taps + 50]);
  expect(idsIn(ann.desk)).toEqual([ada]);
  expect(ann.link.waiting()).toEqual([]);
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
  const { venue, ann, bob, ada, bram } = seatedTable(undefined, { cards: [CHEER] });
  ann.disconnect();
  playOffline(ann, ada, before);
  giveBoost(ann.desk, ada, bram);
  playOffline(ann, ada, after);
  ann.settle();
  venue.recover();
  expect(shown(bob.desk, bram).boost).toBe(1);
});

test('an undo of a boost can’t overtake the boost', () => {
  const { venue, ann, bob, ada, bram } = seatedTable(undefined, { cards: [CHEER] });
  giveBoost(ann.desk, ada, bram);
  ann.toServer(ann.up.splice(0)[0]);
  for (const text of ann.down.splice(0)) ann.toPage(text);
  expect(ann.up.splice(0)).toEqual([expect.stringContaining('"gifts"')]);
  switchLatest(ann.desk, ada, 'undo');
  venue.deliver();
  venue.recover();
  expect(shown(bob.desk, bram).boost).toBe(0);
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

test('a giver hears why a boon didn’t count, even if the first answer is lost', () => {
  const { venue, ann, ada, bram } = seatedTable(undefined, { stress: 8 });
  giveBoon(ann.desk, ada, bram);
  ann.toServer(ann.up.splice(0)[0]);
  for (const text of ann.down.splice(0)) ann.toPage(text);
  ann.toServer(ann.up.splice(0)[0]);
  ann.disconnect();
  venue.recover();
  expect(ann.notices).toEqual([expect.stringMatching(/didn’t count. Bram: .*while out/)]);
});

test('a device doesn’t keep offering a journal that the server answers with the same one', () => {
  const { gm, ann, ada } = seatedTable();
  const stale = JSON.stringify({ type: 'journal', id: ada, journal: gm.committed(ada) });
  playOffline(ann, ada, 400);
  ann.up.length = 0;
  for (let time = 0; time < 3; time++) ann.toPage(stale);
  expect(ann.up).toEqual([expect.stringContaining('"restore"')]);
});
