import { describe, expect, test } from 'vitest';
import type { Change } from '../../../src/journal/entry.ts';
import { startJournal } from '../../../src/journal/journal.ts';
import { linesOfBatch, lineToRedo, lineToUndo } from '../../../src/journal/undo.ts';
import type { Action } from '../../../src/rules/action.ts';
import type { Character } from '../../../src/rules/character.ts';
import { COMBINED, PRESSURE, STARS } from '../../../src/rules/ruleSet.ts';
import { APPROVE, BOON, earn, faces, REST, roll, stress, TASK_WAITING } from '../../support/actions.ts';
import { play, sheet, tag } from '../../support/characters.ts';
import { ANN, BOB, receive, record, redo, undo, whyNotRecorded } from '../../support/journals.ts';

const fresh = startJournal(sheet(COMBINED, { tags: [tag()] }));

describe('undoing a line', () => {
  test.each<[string, Character, Action]>([
    ['rule 5: overflow', sheet(PRESSURE, { stress: 4 }), stress(3)],
    ['rule 16: a Rest', sheet(COMBINED, { stress: 8, hp: 1, tags: [tag({ exhausted: true })] }), REST],
    ['rule 31: a death', sheet(STARS, TASK_WAITING), APPROVE],
    ['a change of rules', sheet(COMBINED, { stress: 7 }), { type: 'setRules', rules: PRESSURE }],
    ['a deletion', sheet(STARS), { type: 'bin', binned: true }],
  ])('%s is undone in one step, and redone in one', (_, before, action) => {
    const undone = record(startJournal(before), [action, undo(1)]);
    expect(undone.character).toEqual(before);
    expect(record(undone, [redo(1)]).character).toEqual(play(before, action));
  });

  test('undoing an older line keeps what came after, and retells it', () => {
    const journal = record(fresh, [earn(3), earn(2), undo(1)]);
    expect(journal.character.earned).toBe(2);
    expect(journal.lines.slice(1).map(({ text }) => text)).toEqual([
      'Earned 2 experience: total earned 0 → 2.',
      'Undid “Earned 3 experience”: total earned 5 → 2.',
    ]);
  });

  test('a roll keeps the total it had when the stress behind it is undone', () => {
    const strained = record(fresh, [stress(4)]);
    const journal = record(strained, [roll(strained.character, faces(10)), undo(1)]);
    expect(journal.lines[1]?.text).toContain('− 2 stress = 11');
  });

  test('an undo that would make a later line illegal is refused, naming that line', () => {
    const journal = record(fresh, [stress(8), REST, stress(1), BOON]);
    expect(whyNotRecorded(journal, undo(2))).toContain('Spent a boon: stress 1 → 0.');
    expect(whyNotRecorded(record(journal, [undo(4)]), undo(2))).toBeUndefined();
  });

  test('a redo that would make a later line illegal is refused, naming that line', () => {
    const journal = record(fresh, [stress(8), undo(1), stress(1), BOON]);
    expect(whyNotRecorded(journal, redo(1))).toMatch(/would no longer be allowed: “Spent a boon/);
  });

  test('a later line that is left with nothing to do doesn’t stop an undo, and works again on redo', () => {
    const undone = record(fresh, [stress(2), BOON, undo(1)]);
    expect(undone.character.stress).toBe(0);
    expect(record(undone, [redo(1)]).character.stress).toBe(1);
  });

  test('a line can’t be redone once it has become illegal', () => {
    const journal = record(fresh, [earn(2), { type: 'spend', amount: 1 }, undo(2), undo(1)]);
    expect(whyNotRecorded(journal, redo(2))).toMatch(/can’t be redone/);
  });

  test('two people undoing one line undo it once', () => {
    const journal = receive(record(fresh, [earn(1), earn(2), undo(2)]), [undo(2)], { writer: BOB });
    expect(journal.character.earned).toBe(1);
  });

  test.each([
    ['a refused line', 1],
    ['an undo', 3],
    ['a line that isn’t there', 9],
  ])('%s can’t be undone', (_, seq) => {
    expect(whyNotRecorded(receive(fresh, [BOON, earn(1), undo(2)]), undo(seq))).toMatch(/never counted/);
  });
});

describe('the Undo and Redo buttons', () => {
  test.each<[string, Change[], number | undefined, number | undefined]>([
    ['nothing', [], undefined, undefined],
    ['two actions', [earn(1), earn(2)], 2, undefined],
    ['an undo', [earn(1), earn(2), undo(2)], 1, 2],
    ['two undos', [earn(1), earn(2), undo(2), undo(1)], undefined, 1],
    ['two undos and a redo', [earn(1), earn(2), undo(2), undo(1), redo(1)], 1, 2],
    ['an undo and a new action', [earn(1), undo(1), earn(2)], 3, undefined],
    ['an undo and a refused action', [earn(1), undo(1), BOON], undefined, 1],
  ])('after %s, they take the right lines', (_, changes, toUndo, toRedo) => {
    const journal = receive(fresh, changes);
    expect([lineToUndo(journal, undefined)?.seq, lineToRedo(journal, undefined)?.seq]).toEqual([toUndo, toRedo]);
  });

  test('at a table, Undo takes this person’s own latest action', () => {
    const [player, gm] = [{ role: 'player' }, { role: 'gm' }] as const;
    const journal = record(record(fresh, [stress(1)], { by: player }), [stress(2)], { writer: BOB, by: gm });
    expect([lineToUndo(journal, player)?.writer, lineToUndo(journal, gm)?.writer]).toEqual([ANN, BOB]);
  });

  test('a batch is undone last line first, and redone first line first', () => {
    const batch = 'gesture1';
    const journal = record(record(fresh, [earn(1), earn(2)], { batch }), [earn(3)]);
    expect(linesOfBatch(journal, batch, 'undo').map(({ seq }) => seq)).toEqual([2, 1]);
    expect(linesOfBatch(record(journal, [undo(2), undo(1)]), batch, 'redo').map(({ seq }) => seq)).toEqual([1, 2]);
  });
});
