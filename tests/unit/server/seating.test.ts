import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { codeInWords } from '../../../src/formats/messages.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { admit, WRONG_CODE, WRONG_KEY } from '../../../src/server/admission.ts';
import { Ledger } from '../../../src/server/ledger.ts';
import { hashOf } from '../../../src/server/secrets.ts';
import { replace } from '../../../src/store/importing.ts';
import { earn } from '../../support/actions.ts';
import { scratchFolder } from '../../support/brinkProcess.ts';
import { accepted, sheet } from '../../support/characters.ts';
import { idsIn, shown } from '../../support/tabs.ts';
import { joinTable, seatedTable, Venue } from '../../support/venue.ts';

test('keys are long, stored only as hashes, and never sent to anyone', () => {
  const file = join(scratchFolder(), 'tables');
  const { venue, gm, ann } = seatedTable(new Venue(0, new Ledger(file)));
  venue.ledger.close();
  const stored = readFileSync(file, 'latin1');
  for (const key of [gm, ann].map(({ desk }) => desk.membership?.key ?? '')) {
    expect(key).toMatch(/^[0-9a-f]{64}$/);
    expect(stored).toContain(hashOf(key));
    expect([stored, gm.heard, ann.heard].join()).not.toContain(key);
  }
});

test('only the GM’s key opens the table as GM on a second device', () => {
  const { venue, gm, ann, ada, bram } = seatedTable();
  const key = gm.desk.membership?.key ?? '';
  for (const wrong of [ann.desk.membership?.key ?? '', hashOf(key), gm.code, ''])
    expect(admit(venue.ledger, { type: 'resume', key: wrong }, 0)).toBe(WRONG_KEY);
  const laptop = venue.open();
  laptop.enter({ type: 'resume', key });
  venue.deliver();
  expect(idsIn(laptop.desk)).toEqual([ada, bram].toSorted());
});

test('a code can be typed loosely, and another table’s GM joins with it as a player', () => {
  const { venue, gm } = seatedTable();
  const { key } = accepted(admit(venue.ledger, { type: 'create', rules: COMBINED }, 0));
  const code = codeInWords(gm.code).toLowerCase();
  expect(admit(venue.ledger, { type: 'join', code, key }, 0)).toMatchObject({ role: 'player' });
});

test('a changed code shuts out newcomers with the old one, and nobody who is seated', () => {
  const { venue, gm, ann, ada } = seatedTable();
  const old = gm.code;
  gm.say({ type: 'changeCode' });
  expect(admit(venue.ledger, { type: 'join', code: old }, 0)).toBe(WRONG_CODE);
  ann.reload();
  ann.desk.act(ada, earn(1));
  venue.recover();
  expect(shown(gm.desk, ada).earned).toBe(1);
});

test('a removed player keeps their character, and can neither hear nor change the table', () => {
  const { venue, gm, ann, ada } = seatedTable();
  const { key = '' } = ann.desk.membership ?? {};
  gm.say({ type: 'removePlayer', member: ann.member });
  const heard = ann.heard.length;
  ann.say({ type: 'release', id: ada });
  gm.desk.act(ada, earn(1));
  venue.deliver();
  expect(ann.heard).toHaveLength(heard);
  expect(shown(ann.desk, ada)).toMatchObject({ name: 'Ada', earned: 0 });
  expect(gm.view?.owners[ada]).toBeNull();
  expect(venue.host.identify(key)).toMatchObject({ kind: 'unknown' });
});

test('leaving and deleting the table both leave each device its characters', () => {
  const { venue, gm, ann, bob, ada, bram } = seatedTable();
  ann.say({ type: 'leave' });
  expect(gm.committed(ada)).toBeUndefined();
  gm.say({ type: 'deleteTable' });
  expect(venue.ledger.tableIds()).toEqual([]);
  expect([ann, bob].map(({ desk }) => [desk.membership, idsIn(desk)])).toEqual([
    [undefined, [ada]],
    [undefined, [bram]],
  ]);
});

test('wiped tablets get nothing until the GM approves their claims, all at once', () => {
  const { venue, gm, ann, bob, ada, bram } = seatedTable();
  for (const page of [ann, bob]) page.disconnect();
  const [newAnn, newBob] = [joinTable(venue, gm), joinTable(venue, gm)];
  newAnn.say({ type: 'claim', id: bram });
  newAnn.say({ type: 'claim', id: ada });
  newBob.say({ type: 'claim', id: bram });
  expect([idsIn(newAnn.desk), idsIn(newBob.desk)]).toEqual([[], []]);
  expect(newAnn.view?.claims).toEqual([{ id: ada, member: newAnn.member }]);

  gm.say({ type: 'hand', seats: gm.view?.claims ?? [] });
  expect([idsIn(newAnn.desk), idsIn(newBob.desk)]).toEqual([[ada], [bram]]);
  expect(gm.view).toMatchObject({ claims: [], players: [{ member: newAnn.member }, { member: newBob.member }] });
});

test('a claim that is turned away changes nothing, and the player is told', () => {
  const { gm, ann, bob, ada, bram } = seatedTable();
  ann.say({ type: 'claim', id: bram });
  gm.say({ type: 'turnAway', id: bram, member: ann.member });
  expect(gm.view).toMatchObject({ claims: [], owners: { [bram]: bob.member } });
  expect(idsIn(ann.desk)).toEqual([ada]);
  expect(ann.notices).toEqual(['The GM didn’t give you that character.']);
});

test('a character who is handed on stops following their old player’s device', () => {
  const { venue, gm, ann, bob, ada } = seatedTable();
  gm.say({ type: 'hand', seats: [{ id: ada, member: bob.member }] });
  ann.desk.act(ada, earn(1));
  bob.desk.act(ada, earn(2));
  venue.recover();
  expect([ann, bob, gm].map(({ desk }) => shown(desk, ada).earned)).toEqual([1, 2, 2]);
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
  const { venue, gm, ann, bob, ada, bram } = seatedTable();
  const successor = gm.bring({ seat: shown(gm.desk, ada).seat });
  const arrival = { character: sheet(COMBINED, { name: 'Bram again' }), changed: 1 };
  const replacement = accepted(replace(gm.desk, { arrival, id: bram }));
  const stranger = gm.bring();
  venue.deliver();
  expect(gm.view?.owners).toMatchObject({ [successor]: ann.member, [replacement]: bob.member, [stranger]: null });
  expect([bram, replacement].map((id) => shown(bob.desk, id).binned)).toEqual([true, false]);
});

test('a player can’t inherit another’s successor by copying their seat number', () => {
  const { venue, gm, bob, ada } = seatedTable();
  const { seat } = shown(gm.desk, ada);
  bob.bring({ seat });
  venue.deliver();
  const successor = gm.bring({ seat });
  venue.deliver();
  expect(gm.view?.owners[successor]).toBeNull();
});
