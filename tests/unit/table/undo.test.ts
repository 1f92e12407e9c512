import { expect, test } from 'vitest';
import { actOnEach, switchLatest, switchLine } from '../../../src/store/gestures.ts';
import { switchLatestOfParty } from '../../../src/store/party.ts';
import { stress } from '../../support/actions.ts';
import { sheetIn, shown } from '../../support/tabs.ts';
import { seatedTable } from '../../support/venue.ts';

test('only the GM undoes the GM, and a group action is undone as one', () => {
  const { venue, gm, ann, bob, ada, bram } = seatedTable();
  const stressAfter = (step: () => unknown) => {
    venue.now += 1000;
    step();
    venue.deliver();
    return [shown(ann.store, ada).stress, shown(bob.store, bram).stress];
  };
  stressAfter(() => ann.store.act(ada, stress(1)));
  const moves = [ada, bram].map((id) => ({ id, change: stress(2) }));
  expect(stressAfter(() => actOnEach(gm.store, moves))).toEqual([3, 2]);
  expect(stressAfter(() => switchLatest(ann.store, ada, 'undo'))).toEqual([2, 2]);

  const [given] = sheetIn(bob.store, bram).journal.lines;
  expect(switchLine(bob.store, bram, given, 'undo')?.refused).toBe('Only the GM can undo or redo the GM’s actions.');
  expect(stressAfter(() => switchLatestOfParty(gm.store, 'undo'))).toEqual([0, 0]);
});
