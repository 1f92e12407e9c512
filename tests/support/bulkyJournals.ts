import { writeJournal } from '../../src/formats/save.ts';
import type { Change } from '../../src/journal/entry.ts';
import { type Journal, startJournal } from '../../src/journal/journal.ts';
import { LIMITS } from '../../src/rules/limits.ts';
import { COMBINED } from '../../src/rules/ruleSet.ts';
import { earn } from './actions.ts';
import { sheet } from './characters.ts';
import { record, times } from './journals.ts';

/** Every note full, and then rewritten, in a script that takes three bytes a character. Play can make this. */
export function wordyJournal(): Journal {
  const write = (letter: string, index: number): Change => ({
    type: 'writeNote',
    id: `n${index}`,
    text: letter.repeat(LIMITS.noteText),
  });
  const changes = ['海', '山'].flatMap((letter) => times(LIMITS.notes, letter).map(write));
  return record(startJournal(sheet(COMBINED)), changes);
}

/** About this many characters, in history lines far longer than play makes. */
export function paddedJournal(size: number): Journal {
  const lines = Math.ceil(size / 19_800);
  const journal = record(startJournal(sheet(COMBINED)), times(lines, earn(1)));
  const padding = 'x'.repeat((size - writeJournal(journal).length) / lines);
  return { ...journal, lines: journal.lines.map((line) => ({ ...line, text: padding })) };
}

export function journalWithWriters(count: number): Journal {
  const seen = Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`w${String(index).padStart(7, '0')}`, 1]),
  );
  return { ...startJournal(sheet(COMBINED)), seen };
}
