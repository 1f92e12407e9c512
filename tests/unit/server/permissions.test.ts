import { describe, expect, test } from 'vitest';
import type { ToServer } from '../../../src/formats/messages.ts';
import { type Change, type Entry, idOf } from '../../../src/journal/entry.ts';
import { type Journal, startJournal } from '../../../src/journal/journal.ts';
import { NOT_YOURS, PLAYERS_CHOICE } from '../../../src/journal/permissions.ts';
import { COMBINED, STARS } from '../../../src/rules/ruleSet.ts';
import { switchLatest } from '../../../src/store/gestures.ts';
import { APPROVE, BOON, CALL, deathRoll, earn, stress, TASK_WAITING } from '../../support/actions.ts';
import { sheet, STARS_WITH_DEATH_ROLL } from '../../support/characters.ts';
import { BOOST, CHEER, giveBoon, giveBoost } from '../../support/gifts.ts';
import { receive, record } from '../../support/journals.ts';
import { idsIn, sheetIn, shown } from '../../support/tabs.ts';
import { seatedTable } from '../../support/venue.ts';

const AS_GM = { by: { role: 'gm' } } as const;

/** What a page that ignores its own checks could send. */
function post(type: 'entries' | 'gifts', id: string, action: Change, fields: Partial<Entry> = {}): ToServer {
  return { type, now: 0, posts: [{ id, entry: { writer: 'handmade', seq: 1, at: 0, action, ...fields } }] };
}

/** A table where the GM has just given Ada 2 stress. */
function afterGmHit() {
  const table = seatedTable(undefined, { cards: [CHEER] });
  table.gm.desk.act(table.ada, stress(2));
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
    ann.say(post('entries', bram, stress(3)));
    ann.say({ type: 'restore', id: bram, journal });
    ann.say({ type: 'release', id: bram });
    expect(ann.notices).toEqual([NOT_YOURS.refused, NOT_YOURS.refused, NOT_YOURS.refused]);
    ann.say({ type: 'bring', id: bram, journal });
    expect(gm.committed(bram)).toEqual(before);
    expect(gm.view?.owners[bram]).toBe(bob.member);
  });

  test('a boon and a boost count, in the name of the sheet that paid', () => {
    const { venue, ann, bob, ada, bram } = seatedTable(undefined, { stress: 2, cards: [CHEER] });
    giveBoon(ann.desk, ada, bram);
    giveBoost(ann.desk, ada, bram);
    venue.deliver();
    const given = { by: { role: 'ally', name: 'Ada' }, action: { from: 'Ada' } };
    expect(sheetIn(bob.desk, bram).journal).toMatchObject({
      character: { stress: 1, boost: 1 },
      lines: [given, given],
    });
  });

  test.each<Change>([stress(1), { type: 'bin', binned: true }, BOON, BOOST])(
    'an unpaid gift of %j isn’t taken',
    (action) => {
      const { gm, ann, bram } = seatedTable(undefined, { stress: 2 });
      ann.say(post('gifts', bram, action));
      expect(gm.committed(bram)?.lines).toEqual([]);
      expect(ann.notices).toEqual([expect.stringContaining('didn’t count')]);
    },
  );

  test('a gift can’t undo the owner’s line', () => {
    const { venue, gm, ann, bob, bram } = seatedTable();
    bob.desk.act(bram, earn(3));
    venue.deliver();
    const before = gm.committed(bram) as Journal;
    ann.say(post('gifts', bram, { type: 'undo', target: idOf(before.lines[0]) }));
    expect(gm.committed(bram)).toEqual(before);
  });
});

describe('notes', () => {
  const SECRET = 'I sank the ship';

  function withSecret() {
    const table = seatedTable(undefined, { cards: [CHEER] });
    table.bob.desk.act(table.bram, { type: 'writeNote', id: 'note', name: SECRET, text: SECRET });
    table.venue.deliver();
    return table;
  }

  test('reach the GM, and no other player whatever they ask', () => {
    const { venue, gm, ann, bob, ada, bram } = withSecret();
    const blank = startJournal(sheet(COMBINED));
    giveBoost(ann.desk, ada, bram);
    switchLatest(ann.desk, ada, 'undo');
    ann.say({ type: 'check', marks: [{ id: bram, mark: null }] });
    ann.say({ type: 'restore', id: bram, journal: blank });
    ann.say({ type: 'bring', id: bram, journal: blank });
    ann.say({ type: 'claim', id: bram });
    gm.desk.act(bram, { type: 'writeNote', id: 'note', text: `${SECRET} twice` });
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
    expect(idsIn(gm.desk).flatMap((id) => shown(gm.desk, id).notes)).toMatchObject([{ text: SECRET }]);
  });

  test('don’t reach them even when the GM’s device offers its old journal to that seat', () => {
    const { gm, ann, bob, bram } = withSecret();
    const { journal } = sheetIn(gm.desk, bram);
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
    ann.say(type === 'entries' ? post(type, ada, approval, AS_GM) : { type, id: ada, journal });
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
      seal: hit.seal,
    });
    ann.say({ type: 'bring', id: 'cccccccccccc', journal });
    expect(gm.committed('cccccccccccc')?.lines).toMatchObject([{ by: { role: 'player' } }]);
  });

  test.each(['entries', 'gifts', 'restore', 'bring'] as const)('a player can’t undo the GM by %s', (type) => {
    const { gm, ann, ada, journal, undoHit } = afterGmHit();
    const undone = record(journal, [undoHit], AS_GM);
    ann.say(
      type === 'entries' || type === 'gifts' ? post(type, ada, undoHit, AS_GM) : { type, id: ada, journal: undone },
    );
    expect(gm.committed(ada)?.character.stress).toBe(2);
  });

  test.each([{ off: true }, { action: stress(1) }])(
    'a journal that claims to be far ahead can’t give a GM’s line %j',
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
      expect(ann.notices).toEqual([expect.stringContaining('changes what the GM did')]);
    },
  );

  test('the GM is told when a player’s device replaces a sheet', () => {
    const { gm, ann, ada, journal } = afterGmHit();
    const ahead = { ...journal, character: journal.base, lines: [], seen: { ...journal.seen, handmade: 500 } };
    ann.say({ type: 'restore', id: ada, journal: ahead });
    expect(gm.notices).toEqual([expect.stringContaining('Ada’s sheet was restored from the player’s device')]);
  });

  test.each(['entries', 'restore'] as const)('a player can’t use up the GM’s next number by %s', (type) => {
    const { venue, gm, ann, ada, journal, hit } = afterGmHit();
    const { writer } = hit;
    gm.disconnect();
    gm.desk.act(ada, stress(3));
    const taken = receive(journal, [earn(1)], { writer });
    ann.say(type === 'entries' ? post(type, ada, earn(1), { writer, seq: 2 }) : { type, id: ada, journal: taken });
    venue.recover();
    expect(gm.committed(ada)?.character).toMatchObject({ stress: 5, earned: 0 });
  });

  test('nor the GM’s first number on another sheet, by a gift', () => {
    const { venue, gm, ann, ada, bram, hit } = afterGmHit();
    gm.disconnect();
    gm.desk.act(bram, stress(3));
    ann.say(post('entries', ada, { type: 'giveBoon', ally: { id: bram, name: 'Bram' } }, { batch: hit.writer }));
    ann.say(post('gifts', bram, BOON, { writer: hit.writer }));
    venue.recover();
    expect(gm.committed(bram)?.character.stress).toBe(3);
  });

  test.each([
    { where: 'here', refusal: PLAYERS_CHOICE.refused, made: false },
    { where: 'away', refusal: undefined, made: true },
  ])('whether the GM can make the death roll for a player who is $where is $made', ({ where, refusal, made }) => {
    const { venue, gm, ann, ada } = seatedTable(undefined, { rules: STARS_WITH_DEATH_ROLL, stress: 8 });
    if (where === 'away') ann.disconnect();
    gm.desk.act(ada, CALL);
    gm.desk.act(ada, deathRoll(10));
    venue.deliver();
    venue.recover();
    for (const { desk } of [gm, ann]) {
      expect(shown(desk, ada).madeDeathRoll).toBe(made);
      expect(sheetIn(desk, ada).journal.lines.at(-1)?.refusal).toBe(refusal);
    }
  });
});

test('one table never sees or changes another', () => {
  const { venue, gm, ann, ada } = seatedTable();
  const other = seatedTable(venue, { name: 'Elsewhere' });
  const [before, heard] = [gm.committed(ada) as Journal, [gm.heard.length, ann.heard.length]];
  for (const stranger of [other.gm, other.ann]) {
    stranger.say(post('entries', ada, stress(1)));
    stranger.say(post('gifts', ada, BOON));
    stranger.say({ type: 'check', marks: [{ id: ada, mark: null }] });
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
