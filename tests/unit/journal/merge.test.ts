import { describe, expect, test } from 'vitest';
import { append } from '../../../src/journal/append.ts';
import type { Change } from '../../../src/journal/entry.ts';
import { startJournal } from '../../../src/journal/journal.ts';
import { merge, supersede } from '../../../src/journal/merge.ts';
import { COMBINED } from '../../../src/rules/ruleSet.ts';
import { BOON, earn, REST, stress } from '../../support/actions.ts';
import { sheet } from '../../support/characters.ts';
import { ANN, BOB, nextEntry, receive, record, times, undo } from '../../support/journals.ts';

const shared = record(startJournal(sheet(COMBINED)), [stress(2)]);
const annDoes = (changes: Change[]) => receive(shared, changes);
const bobDoes = (changes: Change[]) => receive(shared, changes, { writer: BOB });

test('a merge holds the actions of both sides, and their common past once', () => {
  expect(merge(annDoes([stress(1)]), bobDoes([stress(2)]))?.character.stress).toBe(5);
});

test('the first journal’s order wins', () => {
  const [ann, bob] = [annDoes([REST]), bobDoes([stress(1)])];
  expect([merge(ann, bob)?.character.stress, merge(bob, ann)?.character.stress]).toEqual([1, 0]);
});

test('an undo travels with a merge', () => {
  expect(merge(annDoes([stress(1)]), bobDoes([undo(1)]))?.character.stress).toBe(1);
});

test('the rules decide what two simultaneous actions do', () => {
  const merged = merge(annDoes([stress(6)]), bobDoes([BOON]));
  expect(merged?.character.stress).toBe(8);
  expect(merged?.lines.at(-1)?.refusal).toMatch(/while out/);
});

test('an entry that one side refused stays refused', () => {
  expect(merge(annDoes([earn(5)]), bobDoes([{ type: 'spend', amount: 1 }]))?.character.spent).toBe(0);
});

test('a journal that has folded away new entries still merges, either way round', () => {
  const [long, short] = [annDoes(times(250, earn(1))), bobDoes([earn(7)])];
  expect([merge(long, short)?.character.earned, merge(short, long)?.character.earned]).toEqual([257, 257]);
});

describe('when each side has folded away entries that the other lacks', () => {
  const [ann, bob] = [annDoes(times(201, earn(1))), bobDoes(times(201, earn(2)))];

  test('they can’t merge', () => {
    expect([merge(ann, bob), merge(bob, ann)]).toEqual([undefined, undefined]);
  });

  test('the winner takes each writer’s higher number, so the loser’s next entry counts', () => {
    const winner = supersede(ann, bob);
    expect(winner.seen).toEqual({ [ANN]: 202, [BOB]: 201 });
    expect(append(winner, nextEntry(bob, earn(9), { writer: BOB })).character.earned).toBe(210);
  });
});
