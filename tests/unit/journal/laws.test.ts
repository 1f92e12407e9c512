import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readJournal, writeSave } from '../../../src/formats/save.ts';
import { type Change, counts, idOf } from '../../../src/journal/entry.ts';
import { fold } from '../../../src/journal/fold.ts';
import { type Journal, startJournal } from '../../../src/journal/journal.ts';
import { merge } from '../../../src/journal/merge.ts';
import { lineToUndo } from '../../../src/journal/undo.ts';
import type { Character } from '../../../src/rules/character.ts';
import { anyAction, anyCharacter, seeded } from '../../support/arbitraries.ts';
import { playWhatIsLegal } from '../../support/characters.ts';
import { ANN, BOB, receive, record, redo, undo, whyNotRecorded } from '../../support/journals.ts';

/** Actions, with some undos and redos of this writer's early lines among them. */
function anyChanges(writer: string, maxLength: number): fc.Arbitrary<Change[]> {
  const seq = fc.integer({ min: 1, max: 8 });
  const change = fc.oneof(
    { arbitrary: anyAction, weight: 6 },
    seq.map((target) => undo(target, writer)),
    seq.map((target) => redo(target, writer)),
  );
  return fc.array(change, { maxLength, size: 'max' });
}

const anyJournal = fc
  .tuple(anyCharacter, anyChanges(ANN, 40))
  .map(([character, changes]) => receive(startJournal(character), changes));

const anyJournalAtTheLimit = fc
  .tuple(anyCharacter, fc.array(anyAction, { minLength: 200, maxLength: 220 }))
  .map(([character, actions]) => receive(startJournal(character), actions));

function replayed({ base, lines }: Journal): Character {
  return playWhatIsLegal(
    base,
    lines.filter(counts).map(({ action }) => action),
  );
}

describe.each([
  ['a short journal', anyJournal, 150],
  ['a journal at the fold limit', anyJournalAtTheLimit, 12],
])('in %s', (_, journals, runs) => {
  const samples = fc.sample(journals, seeded(runs));

  test('the character is the replay of the lines left on', () => {
    for (const journal of samples) expect(journal.character).toEqual(replayed(journal));
  });

  test('undoing any line and redoing it changes nothing', () => {
    for (const journal of samples) {
      const live = journal.lines.filter(counts);
      const tried = [...live.slice(0, 3), ...live.slice(-3)];
      for (const { seq } of tried.filter((line) => whyNotRecorded(journal, undo(line.seq)) === undefined)) {
        const after = record(journal, [undo(seq), redo(seq)]);
        expect(after.character).toEqual(journal.character);
        expect(after.lines.slice(0, -2)).toEqual(journal.lines);
      }
    }
  });

  test('the latest action can always be undone', () => {
    const latest = samples.flatMap((journal) => {
      const line = lineToUndo(journal, undefined);
      return line ? [whyNotRecorded(journal, undo(line.seq))] : [];
    });
    expect(new Set(latest)).toEqual(new Set([undefined]));
  });

  test('folding any number of lines into the base changes nothing', () => {
    for (const journal of samples) {
      for (const kept of [1, 5, 20]) expect(replayed(fold(journal, kept, Infinity))).toEqual(journal.character);
    }
  });

  test('what is saved reads back the same', () => {
    for (const journal of samples) expect(readJournal(writeSave(journal))).toEqual(journal);
  });
});

describe('for copies of a journal that went separate ways', () => {
  const CAT = 'catcatca';
  const forks = fc
    .sample(fc.tuple(anyJournal, anyChanges(ANN, 12), anyChanges(BOB, 12), anyChanges(CAT, 12)), seeded(100))
    .map(([past, anns, bobs, cats]) => ({
      past,
      ann: receive(past, anns),
      bob: receive(past, bobs, { writer: BOB }),
      cat: receive(past, cats, { writer: CAT }),
    }));

  function merged(first: Journal, second: Journal): Journal {
    const journal = merge(first, second);
    if (!journal) throw new Error('Short journals always merge.');
    return journal;
  }

  const entriesIn = (journal: Journal) => journal.lines.map(idOf).toSorted();

  test('merging with itself or its own past changes nothing', () => {
    for (const { past, ann } of forks) {
      expect([merged(ann, ann), merged(ann, past), merged(past, ann)]).toEqual([ann, ann, ann]);
    }
  });

  test('a merge holds every entry once, either way round', () => {
    for (const { ann, bob } of forks) {
      const union = [...new Set([...ann.lines, ...bob.lines].map(idOf))].toSorted();
      expect([entriesIn(merged(ann, bob)), entriesIn(merged(bob, ann))]).toEqual([union, union]);
    }
  });

  test('merging either side in again changes nothing', () => {
    for (const { ann, bob } of forks) {
      const both = merged(ann, bob);
      expect(merged(merged(both, bob), ann)).toBe(both);
    }
  });

  test('three copies merge to the same entries however they are grouped', () => {
    for (const { ann, bob, cat } of forks) {
      expect(entriesIn(merged(merged(ann, bob), cat))).toEqual(entriesIn(merged(ann, merged(bob, cat))));
    }
  });

  test('a merged character is the replay of the merged lines', () => {
    for (const { ann, bob } of forks) expect(merged(ann, bob).character).toEqual(replayed(merged(ann, bob)));
  });
});
