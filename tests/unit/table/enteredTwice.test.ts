import { expect, test } from 'vitest';
import { enteredTwice, SAME_EVENT_MS } from '../../../src/journal/enteredTwice.ts';
import { actOnEach, switchLine } from '../../../src/store/gestures.ts';
import { damage, QUICK_REST, stress } from '../../support/actions.ts';
import { sheetIn, shown } from '../../support/tabs.ts';
import { joinTable, seatedTable } from '../../support/venue.ts';

const DAY = 86_400_000;

/** The GM gives 2 stress, and a player enters a hit of their own `later`. */
function twoHits({ later = 1000, skew = 0, hit = stress(2) } = {}) {
  const { venue, gm } = seatedTable();
  const cy = joinTable(venue, gm, skew);
  const id = cy.bring();
  venue.deliver();
  venue.now += 1000;
  gm.store.act(id, stress(2));
  venue.deliver();
  venue.now += later;
  cy.store.act(id, hit);
  venue.deliver();
  const offers = () => [gm, cy].map(({ store }) => enteredTwice(sheetIn(store, id).journal));
  return { venue, gm, cy, id, offers };
}

test.each([0, DAY, -DAY])('both are offered the player’s line, with that player’s clock out by %i ms', (skew) => {
  const line = { by: { role: 'player' } };
  expect(twoHits({ skew }).offers()).toMatchObject([line, line]);
});

test.each([{ later: SAME_EVENT_MS + 100 }, { hit: stress(1) }, { hit: damage(2) }])('%j is another hit', (second) => {
  expect(twoHits(second).offers()).toEqual([undefined, undefined]);
});

test('when both choose to count it once, it counts once', () => {
  const { venue, gm, cy, id, offers } = twoHits();
  const [line] = offers();
  for (const { store } of [gm, cy]) expect(line && switchLine(store, id, line, 'undo')).toBeUndefined();
  venue.deliver();
  expect([gm, cy].map(({ store }) => shown(store, id).stress)).toEqual([2, 2]);
  expect(offers()).toEqual([undefined, undefined]);
});

test('an offline action is dated by the server’s clock at the time of the tap', () => {
  const { venue, gm, cy, id } = twoHits({ skew: DAY });
  cy.disconnect();
  const tapped = (venue.now += 1000);
  cy.store.act(id, stress(1));
  venue.now += 60_000;
  venue.recover();
  expect(gm.committed(id)?.lines.at(-1)?.at).toBe(tapped);
});

test('the offer outlasts later play, and covers anything that both entered', () => {
  const { venue, gm, ann, ada } = seatedTable(undefined, { stress: 4 });
  ann.store.act(ada, QUICK_REST);
  actOnEach(gm.store, [{ id: ada, change: QUICK_REST }]);
  venue.deliver();
  ann.store.act(ada, damage(1));
  venue.deliver();
  const line = enteredTwice(sheetIn(gm.store, ada).journal);
  expect(line && switchLine(gm.store, ada, line, 'undo')).toBeUndefined();
  expect(shown(gm.store, ada)).toMatchObject({ stress: 3, hp: 4 });
});
