import { expect, test } from 'vitest';
import { readJournal, writeSave } from '../../../src/formats/save.ts';
import { startJournal } from '../../../src/journal/journal.ts';
import type { Action } from '../../../src/rules/action.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { earn, stress } from '../../support/actions.ts';
import { card, sheet } from '../../support/characters.ts';
import { record, redo, times, undo, whyNotRecorded } from '../../support/journals.ts';

const fresh = startJournal(sheet(COMBINED));
const full = record(fresh, times(200, earn(1)));

test('past 200 lines, the oldest is folded into the base and can’t be undone', () => {
  const journal = record(full, [earn(1)]);
  expect([full.base.earned, journal.base.earned, journal.character.earned]).toEqual([0, 1, 201]);
  expect(journal.lines).toHaveLength(200);
  expect(whyNotRecorded(journal, undo(1))).toMatch(/too old/);
});

test('long lines are folded sooner, keeping about 100,000 characters', () => {
  const edits = Array.from({ length: 90 }, (_, index): Action => {
    return { type: 'saveCard', card: card({ text: String(index).padEnd(2000, 'x') }) };
  });
  const { lines } = record(fresh, edits);
  expect(JSON.stringify(lines).length).toBeGreaterThan(80_000);
  expect(JSON.stringify(lines).length).toBeLessThan(120_000);
});

test('saves of a long note keep an eighth of that', () => {
  const drafts = Array.from({ length: 30 }, (_, index): Action => {
    return { type: 'writeNote', id: 'a', text: String(index).padEnd(10_000, 'x') };
  });
  expect(record(fresh, drafts).lines).toHaveLength(1);
});

test('an undone line stays undone once it is folded', () => {
  expect(record(fresh, [earn(50), undo(1), ...times(200, earn(1))]).base.earned).toBe(0);
});

test('at the limit, every line can be undone and then redone', () => {
  const seqs = full.lines.map(({ seq }) => seq);
  const undone = record(
    full,
    seqs.toReversed().map((seq) => undo(seq)),
  );
  expect(undone.character).toEqual(fresh.character);
  expect(
    record(
      undone,
      seqs.map((seq) => redo(seq)),
    ).character,
  ).toEqual(full.character);
});

test('however long undo and redo alternate, the journal stays readable and an undo can be redone', () => {
  let journal = record(fresh, [earn(7), stress(1)]);
  let largest = journal;
  for (let turn = 0; turn < 1000 && whyNotRecorded(journal, undo(1)) === undefined; turn++) {
    largest = record(journal, [undo(1)]);
    journal = record(largest, [redo(1)]);
  }
  expect(journal.character.earned).toBe(7);
  expect(whyNotRecorded(journal, undo(1))).toMatch(/too old/);
  expect(readJournal(writeSave(largest))).toEqual(largest);
});

test('many saves of a long note leave the lines of play in History, and undoable', () => {
  const texts = ['', ...Array.from('abcdefghijk', (letter) => letter.repeat(9500))];
  const saves = texts.slice(1).map((text, index): Action => ({ type: 'writeNote', id: 'a', text, was: texts[index] }));
  const journal = record(fresh, [stress(2), earn(3), ...saves]);
  expect(JSON.stringify(journal.lines).length).toBeLessThan(110_000);
  expect(record(journal, [undo(1)]).character).toMatchObject({ stress: 0, earned: 3, notes: [{ text: texts.at(-1) }] });
});

test('writing over the longest note can still be undone after more play', () => {
  const text = 'x'.repeat(10_000);
  const write: Action[] = [
    { type: 'writeNote', id: 'a', text },
    { type: 'writeNote', id: 'a', text: 'Oops', was: text },
  ];
  expect(record(fresh, [...write, stress(1), undo(2)]).character.notes).toMatchObject([{ text }]);
});
