import { expect, test } from 'vitest';
import { counts, idOf, type Line } from '../../../src/journal/entry.ts';
import type { Journal } from '../../../src/journal/journal.ts';
import { switchLine } from '../../../src/store/gestures.ts';
import { damage, earn, rename, REST, stress } from '../../support/actions.ts';
import { mishap } from '../../support/badNetwork.ts';
import { CHEER, giveBoon, giveBoost } from '../../support/allies.ts';
import { idsIn, sheetIn } from '../../support/tabs.ts';
import { type Page, seatedTable, Venue } from '../../support/venue.ts';

function paymentsIn({ lines }: Journal): Line[] {
  return lines.filter(({ action }) => action.type === 'giveBoon' || action.type === 'useCard');
}

/** A GM and two players, with two tabs each on the GM's device and Ann's, on a network that does its worst. */
function playEvening(seed: number) {
  const { venue, gm, ann, bob, ada, bram } = seatedTable(new Venue(seed), { cards: [CHEER] });
  const { chance } = venue;
  const holdings = new Map([
    [gm, [ada, bram]],
    [venue.open(gm.storage), [ada, bram]],
    [ann, [ada]],
    [venue.open(ann.storage), [ada]],
    [bob, [bram]],
  ]);
  const earned = { [ada]: 0, [bram]: 0 };
  const takenBack = new Set<string>();

  function takeBackGift({ store }: Page, id: string): void {
    const line = paymentsIn(sheetIn(store, id).journal).findLast((paid) => counts(paid) && !takenBack.has(idOf(paid)));
    if (!line || switchLine(store, id, line, 'undo')) return;
    takenBack.add(idOf(line));
    if (chance.below(3) === 0) switchLine(store, id, line, 'redo');
  }

  function tap(page: Page): void {
    const id = chance.pick(holdings.get(page) ?? []);
    const kind = chance.below(page.store.membership?.role === 'gm' ? 6 : 11);
    const amount = 1 + chance.below(99);
    if (kind < 3) earned[id] += page.store.act(id, earn(amount)) ? 0 : amount;
    // What these do depends on their order, so devices agree on the sheet only if they agree on that.
    else if (kind < 6) page.store.act(id, chance.pick([stress(2), stress(3), REST, damage(1), rename(chance.id(9))]));
    else if (kind < 9) chance.pick([giveBoon, giveBoost])(page.store, id, id === ada ? bram : ada);
    else takeBackGift(page, id);
  }

  for (let step = 0; step < 400; step++) {
    venue.now += 100;
    const page = chance.pick(venue.pages);
    if (chance.below(4) === 0) tap(page);
    else mishap(venue, page);
  }
  venue.recover();
  return { venue, gm, holdings, earned, ada, bram };
}

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 16) }, (_, seed) => seed);

test.each(SEEDS)('all devices end equal, and every action counts exactly once (seed %i)', (seed) => {
  const { venue, gm, holdings, earned, ada, bram } = playEvening(seed);
  const committed = { [ada]: gm.committed(ada) as Journal, [bram]: gm.committed(bram) as Journal };

  for (const [id, other] of [
    [ada, bram],
    [bram, ada],
  ]) {
    const { character, lines } = committed[id];
    const payments = paymentsIn(committed[other]);
    expect(character.earned).toBe(earned[id]);
    for (const paid of payments) {
      const gifts = lines.filter(({ batch }) => batch === paid.batch);
      expect(gifts.map(counts)).toEqual(paid.refusal ? [] : [counts(paid)]);
    }
  }

  for (const [page, ids] of holdings) {
    expect([page.sync.waiting(), page.connection]).toEqual([[], { kind: 'live' }]);
    for (const id of ids) expect(sheetIn(page.store, id).journal).toEqual(committed[id]);
    page.compact();
    venue.deliver();
    page.reload();
    expect(idsIn(page.store)).toEqual(ids.toSorted());
    for (const id of ids) expect(sheetIn(page.store, id).character).toEqual(committed[id].character);
  }
});
