import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Change } from '../../../src/journal/entry.ts';
import { type Journal, MOST_LINES } from '../../../src/journal/journal.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { TableDatabase } from '../../../src/server/tableDatabase.ts';
import { APPROVE, earn, OFFER, rename, REST, stress } from '../../support/actions.ts';
import { mishap } from '../../support/badNetwork.ts';
import { scratchFolder } from '../../support/brinkProcess.ts';
import { times } from '../../support/journals.ts';
import { idsIn, sheetIn, shown } from '../../support/tabs.ts';
import { joinTable, judge, type Page, seatedTable, Venue } from '../../support/venue.ts';

/** A table whose database is a file, which can be copied as a backup would. */
function tableOnDisk(seed: number = 0, history: Change[] = []) {
  const folder = scratchFolder();
  const [file, copy] = [join(folder, 'tables'), join(folder, 'backup')];
  const table = seatedTable(new Venue(seed, new TableDatabase(file)), {}, history);
  const { venue } = table;
  return {
    ...table,
    backUp: (): void => {
      venue.database.close();
      copyFileSync(file, copy);
      venue.restart(new TableDatabase(file));
    },
    rollBack: (): void => venue.restart(new TableDatabase(copy)),
  };
}

function earnOften({ store }: Page, id: string, times: number): void {
  store.saved.together(() => {
    for (let time = 0; time < times; time++) store.act(id, earn(1));
  });
}

const NAMING = [rename('Named at home')];
const LOSSES = ['an older copy', 'older than the fold', 'gone'] as const;
const EVENINGS = Array.from({ length: Number(process.env.SEEDS ?? 12) }, (_, seed) => ({
  seed,
  loss: LOSSES[seed % 3],
}));

test.each(EVENINGS)('every action merges back when the server’s data is $loss (seed $seed)', ({ seed, loss }) => {
  const { venue, gm, ann, bob, ada, bram, backUp, rollBack } = tableOnDisk(seed, NAMING);
  const { chance } = venue;
  const owners = new Map([
    [ada, ann],
    [bram, bob],
  ]);
  const earned: Record<string, number> = {};
  function earnOn(page: Page, id: string, amount: number): void {
    expect(page.store.act(id, earn(amount))).toBeUndefined();
    earned[id] = (earned[id] ?? 0) + amount;
  }
  function play(steps: number): void {
    for (let step = 0; step < steps; step++) {
      venue.now += 100;
      const page = chance.pick(venue.pages);
      const id = chance.pick(idsIn(page.store));
      // What is done to a sheet that isn't at the table is done to a copy.
      if (!page.store.isSeated(id)) continue;
      const event = chance.below(10);
      if (event < 2) earnOn(page, id, 1 + chance.below(99));
      else if (event < 3) page.store.act(id, chance.pick([stress(2), REST]));
      else mishap(venue, page);
    }
  }

  play(60);
  backUp();
  // The backup has never heard of Ann's second character, nor of Cy at all.
  const cy = joinTable(venue, gm);
  for (const page of [ann, cy]) owners.set(page.bring({}, NAMING), page);
  for (const [id, page] of owners) earnOn(page, id, 1);
  if (loss === 'older than the fold') {
    const id = chance.pick([ada, bram]);
    earnOften(chance.pick([gm, id === ada ? ann : bob]), id, MOST_LINES + 30);
    earned[id] += MOST_LINES + 30;
  }
  venue.recover();
  judge(gm, true);
  play(100);

  if (loss === 'gone') venue.restart(new TableDatabase(':memory:'));
  else rollBack();
  play(120);
  for (const page of venue.pages) page.resync();
  expect(cy.connection.refusal?.kind).toBe('unknown');
  if (gm.connection.refusal) gm.enter({ type: 'create', rules: COMBINED });
  for (const page of [ann, bob, cy].filter(({ connection }) => connection.refusal)) {
    page.enter({ type: 'join', code: gm.code });
    for (const id of idsIn(page.store)) page.store.bringToTable(id);
  }
  play(120);
  venue.recover();
  judge(gm, true);
  venue.recover();

  expect(idsIn(gm.store)).toEqual([...owners.keys()].toSorted());
  for (const [id, owner] of owners) {
    const { character, seen, mark } = gm.committed(id) as Journal;
    expect(character.earned).toBe(earned[id]);
    for (const page of [gm, owner]) expect(sheetIn(page.store, id).journal).toMatchObject({ character, seen, mark });
  }
  for (const page of venue.pages) expect(page.sync.waiting()).toEqual([]);
});

test('a sheet that can no longer merge with the server’s is kept as a visible copy, and play goes on', () => {
  const { venue, gm, ann, ada } = seatedTable();
  ann.disconnect();
  earnOften(ann, ada, 410);
  ann.compact();
  earnOften(gm, ada, 250);
  venue.deliver();
  venue.recover();
  ann.store.act(ada, earn(7));
  venue.deliver();
  ann.compact();
  ann.reload();

  const sheets = idsIn(ann.store).map((id) => [shown(ann.store, id).name, shown(ann.store, id).earned]);
  expect(Object.fromEntries(sheets)).toEqual({ Ada: 257, 'Ada (this device’s copy)': 410 });
  expect(shown(gm.store, ada).earned).toBe(257);
  expect(gm.notices).toEqual([]);
});

test('the GM’s lines come back from a player’s device as that player’s, until the GM’s device claims them', () => {
  const { venue, gm, ann, ada, backUp, rollBack } = tableOnDisk(0, [OFFER]);
  backUp();
  for (const action of [stress(2), APPROVE]) gm.store.act(ada, action);
  venue.recover();
  rollBack();
  ann.resync();
  venue.deliver();
  expect(gm.committed(ada)).toMatchObject({
    character: { stress: 2, dead: false },
    lines: times(3, { by: { role: 'player' } }),
  });

  venue.recover();
  const restored = {
    character: { stress: 2, dead: true },
    lines: [{}, { by: { role: 'gm' } }, { by: { role: 'gm' } }],
  };
  for (const journal of [gm.committed(ada), sheetIn(gm.store, ada).journal, sheetIn(ann.store, ada).journal])
    expect(journal).toMatchObject(restored);
});

test('the GM’s device restores a long run of its own lines without being asked', () => {
  const { venue, gm, ada, backUp, rollBack } = tableOnDisk();
  backUp();
  earnOften(gm, ada, 400);
  gm.compact();
  venue.recover();
  rollBack();
  gm.resync();
  venue.deliver();
  expect(gm.committed(ada)?.character.earned).toBe(400);
  expect(new Set(gm.committed(ada)?.lines.map(({ by }) => by?.role))).toEqual(new Set(['gm']));
});

test('at a new table, a player’s copy merges even if it holds lines from a second GM device', () => {
  const { venue, gm, ann, ada } = seatedTable();
  const phone = venue.open();
  phone.enter({ type: 'resume', key: gm.store.membership?.key ?? '' });
  venue.deliver();
  phone.store.act(ada, earn(1));
  venue.deliver();
  gm.disconnect();
  phone.store.act(ada, earn(2));
  venue.deliver();

  venue.restart(new TableDatabase(':memory:'));
  ann.store.act(ada, earn(4));
  gm.enter({ type: 'create', rules: COMBINED });
  gm.store.bringToTable(ada);
  ann.enter({ type: 'join', code: gm.code });
  venue.deliver();
  gm.say({ type: 'hand', seats: [{ id: ada, member: ann.member }] });
  venue.recover();
  expect([gm, ann].map(({ store }) => shown(store, ada).earned)).toEqual([7, 7]);
  expect(ann.sync.waiting()).toEqual([]);
});

test('a character that only the GM held stays on the GM’s device, and can be seated again', () => {
  const { venue, gm, backUp, rollBack } = tableOnDisk();
  backUp();
  const guide = gm.bring();
  gm.store.act(guide, earn(5));
  venue.recover();
  rollBack();
  venue.recover();
  expect(gm.store.isSeated(guide)).toBe(false);
  gm.store.bringToTable(guide);
  venue.deliver();
  expect(gm.committed(guide)?.character.earned).toBe(5);
});
