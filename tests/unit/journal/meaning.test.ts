import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { appendIfAllowed } from '../../../src/journal/append.ts';
import { counts, type Line } from '../../../src/journal/entry.ts';
import { startJournal } from '../../../src/journal/journal.ts';
import { SAME_TAP_MS } from '../../../src/journal/sameTap.ts';
import { Action } from '../../../src/rules/action.ts';
import { apply } from '../../../src/rules/apply.ts';
import { Character } from '../../../src/rules/character.ts';
import { tapPip } from '../../../src/rules/hp.ts';
import { isRefusal } from '../../../src/rules/refusal.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { tapBubble } from '../../../src/rules/stress.ts';
import { damage, earn, gain, playCard, rename, resist, stress } from '../../support/actions.ts';
import { anyActions, anyCharacter, seeded } from '../../support/arbitraries.ts';
import { card, PRESSURE_WITH_RESIST, sheet, starter, tag } from '../../support/characters.ts';
import { nextEntry, receive, record, times, undo, whyNotRecorded } from '../../support/journals.ts';
import { shown } from '../../support/tabs.ts';
import { seatedTable } from '../../support/venue.ts';

describe('an edit carries only what changed', () => {
  const fresh = startJournal(sheet(COMBINED, { tags: [tag()], cards: [card()] }));

  test.each<[Action, Action, object]>([
    [
      { type: 'editStat', list: 'stats', id: 'agility', changes: { value: 5 } },
      { type: 'editStat', list: 'stats', id: 'agility', changes: { name: 'Speed' } },
      { stats: expect.arrayContaining([{ id: 'agility', name: 'Speed', value: 4 }]) },
    ],
    [
      { type: 'editTag', id: 'tag', changes: { stars: 5 } },
      { type: 'editTag', id: 'tag', changes: { name: 'Veteran' } },
      { tags: [{ name: 'Veteran', stars: 2 }] },
    ],
    [
      { type: 'editCard', id: 'card', changes: { stressCost: 3 } },
      { type: 'editCard', id: 'card', changes: { text: 'Boom' } },
      { cards: [{ text: 'Boom', stressCost: 1 }] },
    ],
    [
      { type: 'setRules', rules: { resist: true } },
      { type: 'setRules', rules: { deathRoll: true } },
      { rules: { resist: false, deathRoll: true } },
    ],
    [earn(4), { type: 'setExperience', earned: 9 }, { earned: 9, spent: 0 }],
  ])('so undoing $type keeps a later change to another field', (first, second, left) => {
    expect(record(fresh, [first, second, undo(1)]).character).toMatchObject(left);
  });

  test('and an undo that a later line makes pointless says so', () => {
    expect(record(fresh, [rename('Ada'), rename('Bo'), undo(1)]).lines.at(-1)?.text).toContain(
      'leave the sheet as it was',
    );
  });
});

describe('an answer names its question', () => {
  const fresh = startJournal(sheet(PRESSURE_WITH_RESIST, { cards: [starter('Shake It Off')] }));

  test('so avoiding Prone never comes to mean avoiding Poisoned', () => {
    const journal = record(fresh, [
      gain('Poisoned', 'a'),
      gain('Prone', 'b'),
      playCard('Shake It Off', { answers: 'b' }),
    ]);
    expect(whyNotRecorded(journal, undo(2))).toContain('to avoid being Prone');
    expect(record(journal, [undo(3), undo(2)]).character.conditions).toMatchObject([{ name: 'Poisoned' }]);
  });

  test('so an earlier condition can still be avoided, after a hit', () => {
    const journal = record(fresh, [
      gain('Poisoned', 'a'),
      gain('Prone', 'b'),
      damage(1),
      playCard('Shake It Off', { answers: 'a' }),
    ]);
    expect(journal.character.conditions).toMatchObject([{ name: 'Prone' }]);
  });

  test('so Resist doesn’t move to an earlier hit', () => {
    const journal = record(fresh, [damage(2, 'a'), damage(1, 'b'), resist(1, 'b')]);
    expect(whyNotRecorded(journal, undo(2))).toContain('Resisted 1 damage');
  });

  test('so an offline GM’s approval doesn’t land on the task that replaced it', () => {
    const { venue, gm, ann, ada } = seatedTable();
    ann.store.act(ada, { type: 'offerLastTask', task: 'Hold the gate' });
    venue.deliver();
    gm.disconnect();
    gm.store.act(ada, { type: 'answerLastTask', approved: true, answers: shown(gm.store, ada).requests[0].id });
    ann.store.act(ada, { type: 'offerLastTask', task: 'Burn the ship' });
    venue.deliver();
    venue.recover();
    expect(gm.committed(ada)?.character).toMatchObject({ dead: false, requests: [{ task: 'Burn the ship' }] });
    expect(gm.committed(ada)?.lines.at(-1)).toMatchObject({
      text: 'The GM approved the last task.',
      refusal: expect.stringContaining('no longer'),
    });
  });
});

test('undoing a line gives the sheet that would exist had it never happened, or names the line that depends on it', () => {
  const outcomes = { undone: 0, refused: 0 };
  for (const [start, actions] of fc.sample(fc.tuple(anyCharacter, anyActions(60)), seeded(220))) {
    const journal = receive(startJournal(start), actions);
    const played = journal.lines.filter(counts);
    for (const line of played) {
      // The evening again without that line, noting the first action that the rules then forbid.
      let [character, blocked]: [Character, Line?] = [start];
      for (const other of played.filter((one) => one !== line)) {
        const next = apply(character, other.action);
        if (!isRefusal(next)) character = next;
        else if (next.kind !== 'idle') blocked ??= other;
      }
      const after = appendIfAllowed(journal, nextEntry(journal, undo(line.seq)));
      const namesIt = { refused: expect.stringContaining(`“${blocked?.text}”`) };
      expect(after).toMatchObject(blocked ? namesIt : { character });
      outcomes[blocked ? 'refused' : 'undone']++;
    }
  }
  expect(Math.min(outcomes.undone, outcomes.refused)).toBeGreaterThan(50);
});

describe('the GM and a player tap the same mark', () => {
  function bothTap(tap: (character: Character) => Action, { later = 500, arrived = true, first = tap } = {}) {
    const { venue, gm, ann, ada } = seatedTable(undefined, { stress: 4 });
    venue.now += 10_000;
    gm.store.act(ada, first(shown(gm.store, ada)));
    gm.toServer(gm.up.splice(0)[0]);
    if (arrived) venue.deliver();
    venue.now += later;
    ann.store.act(ada, tap(shown(ann.store, ada)));
    venue.deliver();
    venue.recover();
    return [gm, ann].map(({ store }) => shown(store, ada));
  }
  const bubble6 = (character: Character) => tapBubble(character, 6);

  test.each([true, false])('and it counts once, whether or not the first tap has arrived (%s)', (arrived) => {
    expect(bothTap(bubble6, { arrived })).toMatchObject(times(2, { stress: 6 }));
    expect(bothTap((character) => tapPip(character, 5), { arrived })).toMatchObject(times(2, { hp: 4 }));
  });

  test('and a bubble that the GM’s +2 has just filled isn’t erased', () => {
    expect(bothTap(bubble6, { first: () => stress(2) })).toMatchObject(times(2, { stress: 6 }));
  });

  test('but a tap a moment later is a correction', () => {
    expect(bothTap(bubble6, { later: SAME_TAP_MS + 100 })).toMatchObject(times(2, { stress: 5 }));
  });
});
