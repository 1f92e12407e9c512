import { expect, test } from 'vitest';
import { stress } from '../../support/actions.ts';
import { FakeStorage } from '../../support/fakeStorage.ts';
import { openTab, shown } from '../../support/tabs.ts';
import { type Page, seatedTable } from '../../support/venue.ts';

const isUnsaved = ({ store }: Page) => store.state.getState().unsaved;
const afterReload = ({ storage }: Page, id: string) => shown(openTab(new FakeStorage(storage.disk.items)), id);

/** The player takes 2 stress and the GM gives 4, with this much room left on the player's device. */
function playWithRoom(room: number) {
  const table = seatedTable();
  const { venue, gm, ann, ada } = table;
  ann.compact();
  ann.storage.disk.fill(room);
  ann.store.act(ada, stress(2));
  venue.deliver();
  gm.store.act(ada, stress(4));
  venue.deliver();
  return table;
}

test('what the GM does is stored as it arrives', () => {
  const { ann, ada } = playWithRoom(Infinity);
  expect([isUnsaved(ann), afterReload(ann, ada).stress]).toEqual([false, 6]);
});

test('with any room left, the sheet is either stored or marked as not saved', () => {
  for (let room = 0; room <= 6000; room += 250) {
    const { ann, ada } = playWithRoom(room);
    expect(shown(ann.store, ada).stress).toBe(6);
    expect(isUnsaved(ann), `with ${room}`).toBe(afterReload(ann, ada).stress !== 6);
  }
});

test('the mark outlasts the table, and goes once there is room', () => {
  const { gm, ann, ada } = playWithRoom(1000);
  gm.say({ type: 'deleteTable' });
  ann.compact();
  expect([ann.store.membership, isUnsaved(ann)]).toEqual([undefined, true]);
  ann.storage.disk.quota = Infinity;
  ann.compact();
  expect([isUnsaved(ann), afterReload(ann, ada).stress]).toEqual([false, 6]);
});

test('a player’s own tap is not marked just because it can’t be compacted', () => {
  const { venue, ann, ada } = seatedTable();
  ann.storage.disk.fill(1000);
  ann.store.act(ada, stress(2));
  venue.deliver();
  ann.compact();
  expect([isUnsaved(ann), afterReload(ann, ada).stress]).toEqual([false, 2]);
});
