import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { codeInWords } from '../../../src/formats/messages.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { admit, WRONG_CODE, WRONG_KEY } from '../../../src/server/admission.ts';
import { TableDatabase } from '../../../src/server/tableDatabase.ts';
import { hashOf } from '../../../src/server/secrets.ts';
import { replace } from '../../../src/store/importing.ts';
import { makeSuccessor } from '../../../src/store/successors.ts';
import { CHOSEN_DEATH, earn, TASK_WAITING } from '../../support/actions.ts';
import { scratchFolder } from '../../support/brinkProcess.ts';
import { accepted, sheet } from '../../support/characters.ts';
import { idsIn, shown } from '../../support/tabs.ts';
import { joinTable, Page, seatedTable, Venue } from '../../support/venue.ts';

test('keys are long, stored only as hashes, and never sent to anyone', () => {
  const file = join(scratchFolder(), 'tables');
  const { venue, gm, ann } = seatedTable(new Venue(0, new TableDatabase(file)));
  venue.database.close();
  const stored = readFileSync(file, 'latin1');
  for (const key of [gm, ann].map(({ store }) => store.membership?.key ?? '')) {
    expect(key).toMatch(/^[0-9a-f]{64}$/);
    expect(stored).toContain(hashOf(key));
    expect([stored, gm.heard, ann.heard].join()).not.toContain(key);
  }
});

test('only the GM’s key opens the table as GM on a second device', () => {
  const { venue, gm, ann, ada, bram } = seatedTable();
  const key = gm.store.membership?.key ?? '';
  for (const wrong of [ann.store.membership?.key ?? '', hashOf(key), gm.code, ''])
    expect(admit(venue.database, { type: 'resume', key: wrong }, 0)).toBe(WRONG_KEY);
  const laptop = venue.open();
  laptop.enter({ type: 'resume', key });
  venue.deliver();
  expect(idsIn(laptop.store)).toEqual([ada, bram].toSorted());
});

test('a code can be typed loosely, and another table’s GM joins with it as a player', () => {
  const { venue, gm } = seatedTable();
  const { key } = accepted(admit(venue.database, { type: 'create', rules: COMBINED }, 0));
  const code = codeInWords(gm.code).toLowerCase();
  expect(admit(venue.database, { type: 'join', code, key }, 0)).toMatchObject({ role: 'player' });
});

test('a changed code shuts out newcomers with the old one, and nobody who is seated', () => {
  const { venue, gm, ann, ada } = seatedTable();
  const old = gm.code;
  gm.say({ type: 'changeCode' });
  expect(admit(venue.database, { type: 'join', code: old }, 0)).toBe(WRONG_CODE);
  ann.reload();
  ann.store.act(ada, earn(1));
  venue.recover();
  expect(shown(gm.store, ada).earned).toBe(1);
});

test('a removed player keeps their character, and can neither hear nor change the table', () => {
  const { venue, gm, ann, ada } = seatedTable();
  const { key = '' } = ann.store.membership ?? {};
  gm.say({ type: 'removePlayer', member: ann.member });
  const heard = ann.heard.length;
  ann.say({ type: 'release', id: ada });
  gm.store.act(ada, earn(1));
  venue.deliver();
  expect(ann.heard).toHaveLength(heard);
  expect(shown(ann.store, ada)).toMatchObject({ name: 'Ada', earned: 0 });
  expect(gm.view?.owners[ada]).toBeNull();
  expect(venue.host.identify(key)).toMatchObject({ kind: 'unknown' });
});

test('leaving and deleting the table both leave each device its characters', () => {
  const { venue, gm, ann, bob, ada, bram } = seatedTable();
  ann.say({ type: 'leave' });
  expect(gm.committed(ada)).toBeUndefined();
  gm.say({ type: 'deleteTable' });
  expect(venue.database.tableIds()).toEqual([]);
  expect([ann, bob].map(({ store }) => [store.membership, idsIn(store)])).toEqual([
    [undefined, [ada]],
    [undefined, [bram]],
  ]);
});

/** The same table a week on, with nobody but the GM connected. */
function nextWeek(table: ReturnType<typeof seatedTable>): void {
  for (const page of [table.ann, table.bob]) page.disconnect();
  table.venue.now += 7 * 86_400_000;
}

const approveAll = (gm: Page, reviewed = false) => gm.say({ type: 'approve', claims: gm.view?.claims ?? [], reviewed });

test('wiped tablets get nothing until the GM approves their claims, all at once', () => {
  const table = seatedTable();
  const { venue, gm, ada, bram } = table;
  nextWeek(table);
  const [newAnn, newBob] = [joinTable(venue, gm), joinTable(venue, gm)];
  newAnn.say({ type: 'claim', id: bram });
  newAnn.say({ type: 'claim', id: ada });
  newBob.say({ type: 'claim', id: bram });
  expect([idsIn(newAnn.store), idsIn(newBob.store)]).toEqual([[], []]);
  expect(newAnn.view?.claims).toEqual([{ id: ada, member: newAnn.member }]);

  approveAll(gm);
  expect([idsIn(newAnn.store), idsIn(newBob.store)]).toEqual([[ada], [bram]]);
  expect(gm.view).toMatchObject({ claims: [], players: [{ member: newAnn.member }, { member: newBob.member }] });
});

test('a claim that is turned away changes nothing, and the player is told', () => {
  const { gm, ann, bob, ada, bram } = seatedTable();
  ann.say({ type: 'claim', id: bram });
  gm.say({ type: 'turnAway', id: bram, member: ann.member });
  expect(gm.view).toMatchObject({ claims: [], owners: { [bram]: bob.member } });
  expect(idsIn(ann.store)).toEqual([ada]);
  expect(ann.notices).toEqual(['The GM didn’t give you that character.']);
});

test('a character who is handed on stops following their old player’s device', () => {
  const { venue, gm, ann, bob, ada } = seatedTable();
  gm.say({ type: 'hand', seats: [{ id: ada, member: bob.member }] });
  ann.store.act(ada, earn(1));
  bob.store.act(ada, earn(2));
  venue.recover();
  expect([ann, bob, gm].map(({ store }) => shown(store, ada).earned)).toEqual([1, 2, 2]);
});

test('a player is told once when their character is handed on or taken off, even if they were away', () => {
  const { venue, gm, ann, bob, ada, bram } = seatedTable();
  ann.disconnect();
  gm.say({ type: 'hand', seats: [{ id: ada, member: bob.member }] });
  gm.say({ type: 'release', id: bram });
  venue.recover();
  venue.recover();
  expect(ann.notices).toEqual([expect.stringMatching(/^Ada is no longer yours at this table/)]);
  expect(bob.notices).toEqual([expect.stringMatching(/^Bram is no longer yours at this table/)]);
  expect(gm.notices).toEqual([]);
});

test('a player whose tablet sleeps while the GM hands their character on is still at the table', () => {
  const { gm, ann, bob, ada } = seatedTable();
  ann.disconnect();
  gm.say({ type: 'hand', seats: [{ id: ada, member: bob.member }] });
  expect(gm.view?.players.map(({ member }) => member)).toEqual([ann.member, bob.member]);
});

test('a successor or a replacement that the GM makes goes to the same player', () => {
  const { venue, gm, ann, bob, ada, bram } = seatedTable(undefined, TASK_WAITING);
  const successor = succeed(gm, ada);
  const arrival = { character: sheet(COMBINED, { name: 'Bram again' }), changed: 1 };
  const replacement = accepted(replace(gm.store, { arrival, id: bram }));
  const stranger = gm.bring();
  venue.deliver();
  expect(gm.view?.owners).toMatchObject({ [successor]: ann.member, [replacement]: bob.member, [stranger]: null });
  expect([bram, replacement].map((id) => shown(bob.store, id).binned)).toEqual([true, false]);
});

function succeed(gm: Page, id: string): string {
  gm.store.act(id, { type: 'answerLastTask', approved: true, answers: 'it' });
  return accepted(makeSuccessor(gm.store, id, 0));
}

test('a sheet that is taken off and seated again goes to nobody, not to a player who imported the same file', () => {
  const { venue, gm, bob, ada } = seatedTable();
  const { seat, origin } = shown(gm.store, ada);
  bob.bring({ seat, origin });
  venue.deliver();
  gm.say({ type: 'release', id: ada });
  gm.store.bringToTable(ada);
  venue.deliver();
  expect(gm.view?.owners[ada]).toBeNull();
  expect(idsIn(bob.store)).not.toContain(ada);
});

test('a successor doesn’t go to last week’s device', () => {
  const table = seatedTable(undefined, TASK_WAITING);
  nextWeek(table);
  const successor = succeed(table.gm, table.ada);
  table.venue.deliver();
  expect(table.gm.view?.owners[successor]).toBeNull();
});

test.each(['a seated player', 'a new device', 'a new device with another name'])(
  'a sleeping player’s sheet isn’t given to %s along with the rest, and they keep their place if the GM does give it',
  (who) => {
    const { venue, gm, ann, bob, ada } = seatedTable();
    ann.say({ type: 'setName', name: 'Ann' });
    ann.disconnect();
    const asker = who === 'a seated player' ? bob : joinTable(venue, gm);
    if (who !== 'a new device') asker.say({ type: 'setName', name: 'Cy' });
    asker.say({ type: 'claim', id: ada });
    expect(gm.view?.claims).toEqual([{ id: ada, member: asker.member, doubt: 'taken' }]);
    approveAll(gm);
    expect(idsIn(asker.store)).not.toContain(ada);

    approveAll(gm, true);
    ann.resync();
    venue.deliver();
    expect(idsIn(asker.store)).toContain(ada);
    expect(ann.notices).toEqual([expect.stringContaining('no longer yours')]);
  },
);

test('a request that was withdrawn can’t be approved', () => {
  const { gm, ann, bob, ada } = seatedTable();
  bob.say({ type: 'claim', id: ada });
  const claims = gm.view?.claims ?? [];
  bob.say({ type: 'withdrawClaim' });
  gm.say({ type: 'approve', claims, reviewed: true });
  expect(gm.view).toMatchObject({ claims: [], owners: { [ada]: ann.member } });
  expect(gm.notices).toEqual([expect.stringContaining('withdrawn')]);
});

test('a player who is back under their name gets all their characters, the dead too, and leaves no stale device', () => {
  const { venue, gm, ann, bob, ada } = seatedTable(undefined, { dead: true });
  ann.say({ type: 'setName', name: 'Ann' });
  const second = ann.bring({ name: 'Kit' });
  venue.deliver();
  ann.disconnect();
  const tablet = joinTable(venue, gm);
  tablet.say({ type: 'setName', name: 'ann' });
  tablet.say({ type: 'claim', id: ada });
  approveAll(gm);
  expect(idsIn(tablet.store)).toEqual([ada, second].toSorted());
  expect(gm.view?.players.map(({ member }) => member)).toEqual([bob.member, tablet.member]);
});

test('devices that never took a character don’t pile up', () => {
  const table = seatedTable();
  joinTable(table.venue, table.gm).disconnect();
  nextWeek(table);
  const newcomer = joinTable(table.venue, table.gm);
  expect(table.gm.view?.players.map(({ member }) => member)).toEqual([
    table.ann.member,
    table.bob.member,
    newcomer.member,
  ]);
});

describe('a copy left behind is its own character', () => {
  const namesOn = ({ store }: Page) =>
    idsIn(store)
      .map((id) => `${shown(store, id).name} ${shown(store, id).earned}`)
      .toSorted();

  test.each(['after', 'before'])(
    'when a former player, acting %s they hear of it, is handed the sheet back',
    (when) => {
      const { venue, gm, ann, bob, ada } = seatedTable();
      if (when === 'before') ann.disconnect();
      gm.say({ type: 'hand', seats: [{ id: ada, member: bob.member }] });
      ann.store.act(ada, earn(50));
      bob.store.act(ada, earn(1));
      venue.recover();
      gm.say({ type: 'hand', seats: [{ id: ada, member: ann.member }] });
      venue.recover();
      expect(gm.committed(ada)?.character.earned).toBe(1);
      expect(namesOn(ann)).toEqual(['Ada (this device’s copy) 50', 'Ada 1']);
    },
  );

  test('when the GM has tried a death on it and the player brings the real one back', () => {
    const { venue, gm, ann, ada } = seatedTable();
    gm.say({ type: 'release', id: ada });
    for (const action of CHOSEN_DEATH) gm.store.act(ada, action);
    ann.store.act(ada, earn(2));
    ann.store.bringToTable(ada);
    venue.recover();
    for (const { store } of [gm, ann]) expect(shown(store, ada)).toMatchObject({ dead: false, earned: 2 });
    expect(namesOn(gm)).toContain('Ada (this device’s copy) 0');
  });

  test('when the GM has changed it, seats it and hands it to the player who has the real one', () => {
    const { venue, gm, ann, ada } = seatedTable();
    gm.say({ type: 'release', id: ada });
    gm.store.act(ada, earn(50));
    gm.store.bringToTable(ada);
    venue.deliver();
    gm.say({ type: 'hand', seats: [{ id: ada, member: ann.member }] });
    expect(namesOn(ann)).toEqual(['Ada (this device’s copy) 0', 'Ada 50']);
  });

  test('unless nobody touched it', () => {
    const { venue, gm, ann, bob, ada } = seatedTable();
    gm.say({ type: 'hand', seats: [{ id: ada, member: bob.member }] });
    bob.store.act(ada, earn(1));
    venue.deliver();
    gm.say({ type: 'hand', seats: [{ id: ada, member: ann.member }] });
    expect(namesOn(ann)).toEqual(['Ada 1']);
  });
});
