import { expect, test } from 'vitest';
import type { Ally } from '../../../src/rules/action.ts';
import { D6 } from '../../../src/rules/dice/d6.ts';
import { FORGED } from '../../../src/rules/ruleSet.ts';
import { help, switchLatest } from '../../../src/store/gestures.ts';
import { checkFor, faces } from '../../support/actions.ts';
import { shown } from '../../support/tabs.ts';
import { Page, seatedTable } from '../../support/venue.ts';

function crew() {
  const table = seatedTable(undefined, { rules: FORGED, actions: D6.startingStats, boxes: 9 });
  const { ann, bob, ada, bram } = table;
  const inGroup = (page: Page, id: string, face: number, ally?: Ally) => {
    const check = checkFor(shown(page.store, id), { context: { group: 'job' } }, 1);
    return help(page.store, id, { type: 'roll', check, thrown: faces(face), ally });
  };
  return {
    ...table,
    annRolls: (face: number) => inGroup(ann, ada, face),
    bobRolls: (face: number) => inGroup(bob, bram, face, { id: ada, name: 'Ada' }),
  };
}

test('rule 47: an assist crosses the table, and a second isn’t paid for', () => {
  const { venue, ann, bob, ada, bram } = crew();
  const assistAda = () => help(bob.store, bram, { type: 'assist', ally: { id: ada, name: 'Ada' } });
  assistAda();
  assistAda();
  venue.deliver();
  expect([shown(ann.store, ada).assistedBy, shown(bob.store, bram).stress]).toEqual(['Bram', 1]);
  expect(bob.notices).toEqual([expect.stringContaining('only one can')]);
});

test('rule 48: the leader takes 1 stress for each bad result, the best counts, and a teammate’s Undo takes theirs back', () => {
  const { venue, ann, bob, ada, bram, annRolls, bobRolls } = crew();
  ann.store.act(ada, { type: 'leadGroup', stat: 'Prowl', opens: 'job' });
  annRolls(2);
  venue.deliver();
  bobRolls(3);
  venue.deliver();
  expect(shown(ann.store, ada).stress).toBe(2);
  switchLatest(bob.store, bram, 'undo');
  bobRolls(5);
  bobRolls(6);
  venue.deliver();
  ann.store.act(ada, { type: 'endGroup', answers: 'job' });
  venue.deliver();
  expect([shown(ann.store, ada).stress, shown(bob.store, bram).stress]).toEqual([1, 0]);
  expect(bob.heard.at(-1)).toContain('Ended the group action (best of 2: partial success).');
  expect(bob.notices).toEqual([expect.stringContaining('Bram has already rolled')]);
});
