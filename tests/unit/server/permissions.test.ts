import { describe, expect, test } from 'vitest';
import type { ToServer } from '../../../src/formats/messages.ts';
import { type Change, type Entry, idOf } from '../../../src/journal/entry.ts';
import { type Journal, startJournal } from '../../../src/journal/journal.ts';
import { NOT_YOURS, PLAYERS_CHOICE } from '../../../src/journal/permissions.ts';
import { COMBINED, STARS } from '../../../src/rules/ruleSet.ts';
import { actOnEach, switchLatest, switchLine } from '../../../src/store/gestures.ts';
import { APPROVE, CALL, deathRoll, earn, playCard, stress, TASK_WAITING } from '../../support/actions.ts';
import { card, sheet, STARS_WITH_DEATH_ROLL } from '../../support/characters.ts';
import { CHEER, giveBoon, giveBoost } from '../../support/allies.ts';
import { receive, record, undo } from '../../support/journals.ts';
import { idsIn, sheetIn, shown } from '../../support/tabs.ts';
import { seatedTable } from '../../support/venue.ts';

const AS_GM = { by: { role: 'gm' } } as const;

/** What a page that ignores its own checks could send. */
function post(id: string, action: Change, fields: Partial<Entry> = {}): ToServer {
  return {
    type: 'entries',
    now: 0,
    entries: [{ id, entry: { writer: 'handmade', seq: 1, at: 0, action, ...fields } }],
  };
}

/** A table where the GM has just given Ada 2 stress. */
function afterGmHit() {
  const table = seatedTable(undefined, { cards: [CHEER] });
  table.gm.store.act(table.ada, stress(2));
  table.venue.deliver();
  const journal = table.gm.committed(table.ada) as Journal;
  const [hit] = journal.lines;
  return { ...table, journal, hit, undoHit: { type: 'undo', target: idOf(hit) } satisfies Change };
}

describe('a player and another’s character', () => {
  test('entries, restoring, bringing and releasing all leave it as it was', () => {
    const { gm, ann, bob, bram } = seatedTable();
    const before = gm.committed(bram) as Journal;
    const journal = record(before, [stress(3)]);
    ann.say(post(bram, stress(3)));
    ann.say({ type: 'restore', id: bram, journal });
    ann.say({ type: 'release', id: bram });
    expect(ann.notices).toEqual([NOT_YOURS.refused, NOT_YOURS.refused, NOT_YOURS.refused]);
    ann.say({ type: 'bring', id: bram, journal });
    expect(gm.committed(bram)).toEqual(before);
    expect(gm.view?.owners[bram]).toBe(bob.member);
  });

  test('a boon and a boost count, in the name of the sheet that paid', () => {
    const { venue, ann, bob, ada, bram } = seatedTable(undefined, { stress: 2, cards: [CHEER] });
    giveBoon(ann.store, ada, bram);
    giveBoost(ann.store, ada, bram);
    venue.deliver();
    const given = { by: { role: 'ally', name: 'Ada' }, action: { from: 'Ada' } };
    expect(sheetIn(bob.store, bram).journal).toMatchObject({
      character: { stress: 1, boost: 1 },
      lines: [given, given],
    });
  });

  test('the server works out the boon or boost from what paid for it', () => {
    const { gm, ann, ada, bram } = seatedTable(undefined, { stress: 2, cards: [CHEER, card({ stressCost: 0 })] });
    const ally = { id: bram, name: 'Bram' };
    ann.say(post(bram, { type: 'boost', amount: 99, from: 'Ada' }));
    ann.say(post(ada, playCard('card', { ally }), { batch: 'gesture1' }));
    expect(gm.committed(bram)?.lines).toEqual([]);
    ann.say(post(ada, playCard(CHEER.id, { ally }), { seq: 2, batch: 'gesture2' }));
    expect(gm.committed(bram)?.character.boost).toBe(CHEER.amount);
  });

  test('undoing a payment can’t undo a line of the owner’s that has its batch', () => {
    const { venue, gm, ann, bob, ada, bram } = seatedTable(undefined, { stress: 2 });
    actOnEach(bob.store, [{ id: bram, change: earn(3) }]);
    venue.deliver();
    const before = gm.committed(bram) as Journal;
    ann.say(post(ada, { type: 'giveBoon', ally: { id: bram, name: 'Bram' } }, { batch: before.lines[0].batch }));
    ann.say(post(ada, undo(1, 'handmade'), { seq: 2 }));
    expect(gm.committed(bram)).toEqual(before);
  });
});

describe('notes', () => {
  const SECRET = 'I sank the ship';

  function withSecret() {
    const table = seatedTable(undefined, { cards: [CHEER] });
    table.bob.store.act(table.bram, { type: 'writeNote', id: 'note', name: SECRET, text: SECRET });
    table.venue.deliver();
    return table;
  }

  test('reach the GM, and no other player whatever they ask', () => {
    const { venue, gm, ann, bob, ada, bram } = withSecret();
    const blank = startJournal(sheet(COMBINED));
    giveBoost(ann.store, ada, bram);
    switchLatest(ann.store, ada, 'undo');
    ann.say({ type: 'compare', checksums: [{ id: bram, mark: null }] });
    ann.say({ type: 'restore', id: bram, journal: blank });
    ann.say({ type: 'bring', id: bram, journal: blank });
    ann.say({ type: 'claim', id: bram });
    gm.store.act(bram, { type: 'writeNote', id: 'note', text: `${SECRET} twice` });
    bob.reload();
    venue.recover();
    expect(gm.heard.join()).toContain(SECRET);
    expect(ann.heard.join()).toContain('Bram');
    expect(ann.heard.join()).not.toContain(SECRET);
  });

  test('don’t reach a player who brings a blank sheet under the id of one who left', () => {
    const { venue, gm, ann, bob, bram } = withSecret();
    bob.say({ type: 'leave' });
    ann.say({ type: 'bring', id: bram, journal: startJournal(sheet(COMBINED)) });
    venue.recover();
    expect(ann.heard.join()).not.toContain(SECRET);
    expect(idsIn(gm.store).flatMap((id) => shown(gm.store, id).notes)).toMatchObject([{ text: SECRET }]);
  });

  test('don’t reach them even when the GM’s device offers its old journal to that seat', () => {
    const { gm, ann, bob, bram } = withSecret();
    const { journal } = sheetIn(gm.store, bram);
    bob.say({ type: 'leave' });
    ann.say({ type: 'bring', id: bram, journal: startJournal(sheet(COMBINED, { origin: bram })) });
    gm.say({ type: 'restore', id: bram, journal: receive(journal, [stress(1)]) });
    expect(ann.heard.join()).toContain('"journal"');
    expect(ann.heard.join()).not.toContain(SECRET);
  });
});

describe('a player and the GM', () => {
  test.each<ToServer>([
    { type: 'hand', seats: [] },
    { type: 'approve', claims: [], reviewed: true },
    { type: 'judgeRestore', id: 'aaaaaaaaaaaa', mark: 0, accepted: true },
    { type: 'turnAway', id: 'aaaaaaaaaaaa', member: 'aaaaaaaa' },
    { type: 'removePlayer', member: 'aaaaaaaa' },
    { type: 'setRules', rules: STARS },
    { type: 'changeCode' },
    { type: 'deleteTable' },
  ])('only the GM can $type', (message) => {
    const { gm, ann } = seatedTable();
    const heard = gm.heard.length;
    ann.say(message);
    expect(ann.notices).toEqual(['Only the GM can do that.']);
    expect(gm.heard).toHaveLength(heard);
  });

  test.each(['entries', 'restore'] as const)('a player can’t approve their own last task by %s', (type) => {
    const { gm, ann, ada } = seatedTable(undefined, TASK_WAITING);
    const approval: Change = APPROVE;
    const journal = record(gm.committed(ada) as Journal, [approval], AS_GM);
    ann.say(type === 'entries' ? post(ada, approval, AS_GM) : { type, id: ada, journal });
    expect(gm.committed(ada)).toMatchObject({
      character: { dead: false },
      lines: [{ by: { role: 'player' }, refusal: 'Only the GM can do that.' }],
    });
  });

  test('a brought character’s lines are the player’s, whatever they claim', () => {
    const { gm, ann, hit } = afterGmHit();
    const journal = record(startJournal(sheet(COMBINED)), [stress(2)], {
      ...AS_GM,
      writer: hit.writer,
    });
    ann.say({ type: 'bring', id: 'cccccccccccc', journal });
    expect(gm.committed('cccccccccccc')?.lines).toMatchObject([{ by: { role: 'player' } }]);
  });

  test('a brought line that only claims to be the GM’s says where it came from', () => {
    const { gm, ann } = seatedTable();
    const honest = record(startJournal(sheet(COMBINED)), [earn(1), stress(1), undo(2)]);
    const lines = honest.lines.with(0, { ...honest.lines[0], text: 'GM: Earned 500 experience' });
    ann.say({ type: 'bring', id: 'cccccccccccc', journal: { ...honest, lines } });
    expect(gm.committed('cccccccccccc')?.lines.map(({ text }) => text)).toEqual([
      'From the player’s device: GM: Earned 500 experience',
      ...honest.lines.slice(1).map(({ text }) => text),
    ]);
  });

  test.each(['entries', 'restore', 'bring'] as const)('a player can’t undo the GM by %s', (type) => {
    const { gm, ann, ada, journal, undoHit } = afterGmHit();
    const undone = record(journal, [undoHit], AS_GM);
    ann.say(type === 'entries' ? post(ada, undoHit, AS_GM) : { type, id: ada, journal: undone });
    expect(gm.committed(ada)?.character.stress).toBe(2);
  });

  test.each([{ off: true }, { action: stress(1) }, { text: 'Earned 500 experience.' }])(
    'a journal that claims to be far ahead waits for the GM, and can’t give a GM’s line %j even then',
    (change) => {
      const { gm, ann, ada, journal, hit } = afterGmHit();
      const ahead = {
        ...journal,
        character: journal.base,
        lines: [{ ...hit, ...change }],
        seen: { ...journal.seen, handmade: 500 },
      };
      ann.say({ type: 'restore', id: ada, journal: ahead });
      expect(gm.committed(ada)).toEqual(journal);
      expect(gm.view?.restores).toMatchObject([
        { id: ada, differences: expect.arrayContaining([{ what: 'Stress', one: '2 of 8', other: '0 of 8' }]) },
      ]);

      gm.say({ type: 'judgeRestore', id: ada, mark: ahead.mark, accepted: true });
      expect(gm.committed(ada)?.lines.filter(({ by }) => by?.role === 'gm')).toEqual([hit]);
    },
  );

  test('the GM can’t bring back a last task that a player who is here has withdrawn', () => {
    const { venue, gm, ann, ada } = seatedTable(undefined, TASK_WAITING);
    ann.store.act(ada, { type: 'withdrawLastTask', answers: 'it' });
    venue.deliver();
    // Offline, the GM's own page doesn't know that the player is here.
    gm.disconnect();
    switchLine(gm.store, ada, sheetIn(gm.store, ada).journal.lines[0], 'undo');
    gm.store.act(ada, APPROVE);
    venue.recover();
    expect(gm.committed(ada)?.lines[1].refusal).toBe(PLAYERS_CHOICE.refused);
    expect([gm, ann].map(({ store }) => shown(store, ada).dead)).toEqual([false, false]);
  });

  test.each(['entries', 'restore'] as const)('a player can’t use up the GM’s next number by %s', (type) => {
    const { venue, gm, ann, ada, journal, hit } = afterGmHit();
    const { writer } = hit;
    gm.disconnect();
    gm.store.act(ada, stress(3));
    const taken = receive(journal, [earn(1)], { writer });
    ann.say(type === 'entries' ? post(ada, earn(1), { writer, seq: 2 }) : { type, id: ada, journal: taken });
    venue.recover();
    expect(gm.committed(ada)?.character).toMatchObject({ stress: 5, earned: 0 });
  });

  test('nor the GM’s first number on another sheet, by a boon or boost', () => {
    const { venue, gm, ann, ada, bram, hit } = afterGmHit();
    gm.disconnect();
    gm.store.act(bram, stress(3));
    ann.say(post(ada, playCard(CHEER.id, { ally: { id: bram, name: 'Bram' } }), { batch: hit.writer }));
    venue.recover();
    expect(gm.committed(bram)?.character.stress).toBe(3);
  });

  test.each([
    { where: 'here', refusal: PLAYERS_CHOICE.refused, made: false },
    { where: 'away', refusal: undefined, made: true },
  ])('whether the GM can make the death roll for a player who is $where is $made', ({ where, refusal, made }) => {
    const { venue, gm, ann, ada } = seatedTable(undefined, { rules: STARS_WITH_DEATH_ROLL, stress: 8 });
    if (where === 'away') ann.disconnect();
    gm.disconnect();
    gm.store.act(ada, CALL);
    gm.store.act(ada, deathRoll(10));
    gm.resync();
    venue.deliver();
    venue.recover();
    for (const { store } of [gm, ann]) {
      expect(shown(store, ada).madeDeathRoll).toBe(made);
      expect(sheetIn(store, ada).journal.lines.at(-1)?.refusal).toBe(refusal);
    }
  });
});

test('one table never sees or changes another', () => {
  const { venue, gm, ann, ada } = seatedTable();
  const other = seatedTable(venue, { name: 'Elsewhere' });
  const [before, heard] = [gm.committed(ada) as Journal, [gm.heard.length, ann.heard.length]];
  for (const stranger of [other.gm, other.ann]) {
    stranger.say(post(ada, stress(1)));
    stranger.say(post(other.ada, { type: 'giveBoon', ally: { id: ada, name: '' } }, { batch: 'gesture1' }));
    stranger.say({ type: 'compare', checksums: [{ id: ada, mark: null }] });
    stranger.say({ type: 'restore', id: ada, journal: record(before, [stress(1)]) });
    stranger.say({ type: 'claim', id: ada });
    stranger.say({ type: 'release', id: ada });
    stranger.say({ type: 'hand', seats: [{ id: ada, member: other.ann.member }] });
    stranger.say({ type: 'removePlayer', member: ann.member });
  }
  other.ann.say({ type: 'bring', id: ada, journal: startJournal(sheet(COMBINED)) });
  other.gm.say({ type: 'deleteTable' });

  expect([other.gm.heard, other.ann.heard].join()).not.toMatch(new RegExp(`"Ada"|${gm.code}`));
  expect([gm.heard.length, ann.heard.length]).toEqual(heard);
  expect(ann.committed(ada)).toEqual(before);
});
