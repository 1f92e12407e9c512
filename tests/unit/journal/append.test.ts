import { expect, test } from 'vitest';
import { append, appendAll, appendIfAllowed } from '../../../src/journal/append.ts';
import { startJournal } from '../../../src/journal/journal.ts';
import { STARS } from '../../../src/rules/ruleSet.ts';
import { BOON, earn, REST, stress } from '../../support/actions.ts';
import { sheet } from '../../support/characters.ts';
import { ANN, BOB, nextEntry, receive, record, times, undo } from '../../support/journals.ts';

const fresh = startJournal(sheet(STARS));

test('an entry changes the character, and is kept with its sentence', () => {
  expect(record(fresh, [stress(1)])).toMatchObject({
    base: { stress: 0 },
    character: { stress: 1 },
    seen: { [ANN]: 1 },
    lines: [{ text: 'Took 1 stress: stress 0 → 1.' }],
  });
});

test('two writers’ actions add up', () => {
  expect(record(record(fresh, [stress(2)]), [stress(1)], { writer: BOB }).character.stress).toBe(3);
});

test('a repeated entry counts once, even after it has been folded away', () => {
  const first = nextEntry(fresh, earn(5));
  const long = record(append(fresh, first), times(250, earn(1)), { writer: BOB });
  expect(appendAll(fresh, [first, first]).character.earned).toBe(5);
  expect(append(long, first)).toBe(long);
});

test('an early entry waits for the ones before it', () => {
  const [first, second] = [nextEntry(fresh, stress(1)), nextEntry(fresh, stress(2), { seq: 2 })];
  expect(append(fresh, second)).toBe(fresh);
  expect(appendAll(fresh, [second, first, second]).character.stress).toBe(3);
});

test('an entry that the rules refuse is kept with its reason, and doesn’t block the next', () => {
  const journal = receive(fresh, [stress(8), BOON, earn(1)]);
  expect(journal.character).toMatchObject({ stress: 8, earned: 1 });
  expect(journal.lines[1]?.refusal).toMatch(/while out/);
});

test('a refused entry isn’t applied when an undo would have made it legal', () => {
  expect(receive(fresh, [stress(3), stress(5), BOON, undo(2)]).character.stress).toBe(3);
});

test('a tap that changes nothing says so, and isn’t recorded', () => {
  expect(appendIfAllowed(fresh, nextEntry(fresh, REST))).toMatchObject({ kind: 'idle' });
});

test('journals share a mark only when they took the same entries in the same order', () => {
  const [ann, bob] = [nextEntry(fresh, stress(1)), nextEntry(fresh, REST, { writer: BOB })];
  expect(appendAll(fresh, [ann, bob]).mark).toBe(appendAll(fresh, [ann, ann, bob]).mark);
  expect(appendAll(fresh, [ann, bob]).mark).not.toBe(appendAll(fresh, [bob, ann]).mark);
});
