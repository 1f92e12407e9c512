import { RULES_VERSION } from '../rules/apply.ts';
import { applyTo, deedOn, lineFor, Played, recountOn } from '../rules/played.ts';
import { isRefusal, nothingToDo, type Refusal, refuse } from '../rules/refusal.ts';
import { same } from '../rules/same.ts';
import { sentence } from '../rules/words.ts';
import { counts, isSwitchable, type Line, type Switch } from './entry.ts';
import { type Journal, nextChecksum } from './journal.ts';

export interface Step {
  character: Played;
  /** The journal's lines, not yet including the new one. */
  lines: Line[];
  text: string;
}

/** The character that these lines make of this base. Undefined if the rules refuse one of them. */
export function replay<Held extends Played>(base: Held, lines: Line[]): Held | undefined {
  let character = base;
  for (const { action } of lines.filter(counts)) {
    const next = applyTo(character, action);
    if (!isRefusal(next)) character = next;
    else if (next.kind !== 'idle') return undefined;
  }
  return character;
}

/**
 * A journal that earlier rules wrote. If today's rules make the same sheet of its lines, they can still be undone.
 * Otherwise the sheet stays as it was saved, and the lines are kept to be read.
 */
export function underTodaysRules(journal: Journal): Journal {
  const character = replay(journal.base, journal.lines);
  // What is still open to an answer is for today's rules to say.
  const marksOf = (sheet: Played): object => ({
    ...sheet,
    requests: [],
    lastRoll: null,
    epitaph: undefined,
    formerBoxes: {},
    formerMaxHp: {},
  });
  // Entries that had yet to join this journal are about to, by today's rules. A copy that took them under the earlier
  // rules may have made something else of them, and must not seem to be in step.
  const mark = nextChecksum(journal.mark, `rules ${RULES_VERSION}`);
  if (character && same(marksOf(character), marksOf(journal.character))) return { ...journal, mark, character };
  return { ...journal, mark, base: journal.character, lines: journal.lines.map((line) => ({ ...line, final: true })) };
}

/** Switches one line off or on and replays the rest, retelling each later line with its new numbers. */
export function replayWith(journal: Journal, { type }: Switch, target: Line | undefined): Step | Refusal {
  if (!target || !isSwitchable(target)) return refuse(`That line is too old to ${type}, or never counted.`);
  const off = type === 'undo';
  if ((target.off ?? false) === off) return nothingToDo(off ? 'That is already undone.' : 'That already counts.');

  let character = journal.base;
  let deed: string | undefined;
  const lines: Line[] = [];
  for (const stored of journal.lines) {
    const line: Line = stored === target ? { ...stored, off: off || undefined } : stored;
    if (stored === target) deed = deedOn(character, target.action);
    if (!counts(line)) {
      lines.push(line);
      continue;
    }
    const next = applyTo(character, line.action);
    if (!isRefusal(next)) {
      lines.push(deed === undefined ? line : { ...line, text: lineFor(character, line.action, next) });
      character = next;
    } else if (next.kind === 'idle') {
      lines.push({ ...line, text: `${sentence(deedOn(character, line.action))} It now changes nothing.` });
    } else if (stored === target) {
      return refuse(`That can’t be redone now. ${next.refused}`);
    } else {
      const clash = off ? 'depends on it' : 'would no longer be allowed';
      const wayOn = line.by?.role === 'gm' ? 'The GM must undo that first.' : 'Undo that first.';
      return refuse(`A later line ${clash}: “${line.text}” ${wayOn}`);
    }
  }
  const text = recountOn(`${off ? 'Undid' : 'Redid'} “${deed}”`, journal.character, character);
  const overtaken = same(character, journal.character) && lines.slice(journal.lines.indexOf(target) + 1).some(counts);
  return { character, lines, text: overtaken ? `${text} Later lines leave the sheet as it was.` : text };
}
