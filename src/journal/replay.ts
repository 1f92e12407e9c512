import { apply } from '../rules/apply.ts';
import type { Character } from '../rules/character.ts';
import { deedOf } from '../rules/deeds.ts';
import { sentence } from '../rules/notation.ts';
import { isRefusal, nothingToDo, type Refusal, refuse } from '../rules/refusal.ts';
import { recount, tell } from '../rules/story.ts';
import { counts, isSwitchable, type Line, type Switch } from './entry.ts';
import type { Journal } from './journal.ts';

export interface Step {
  character: Character;
  /** The journal's lines, not yet including the new one. */
  lines: Line[];
  text: string;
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
    if (stored === target) deed = deedOf(character, target.action);
    if (!counts(line)) {
      lines.push(line);
      continue;
    }
    const next = apply(character, line.action);
    if (!isRefusal(next)) {
      lines.push(deed === undefined ? line : { ...line, text: tell(character, line.action, next) });
      character = next;
    } else if (next.idle) {
      lines.push({ ...line, text: `${sentence(deedOf(character, line.action))} It now changes nothing.` });
    } else if (stored === target) {
      return refuse(`That can’t be redone now. ${next.refused}`);
    } else {
      const clash = off ? 'depends on it' : 'would no longer be allowed';
      const wayOn = line.by?.role === 'gm' ? 'The GM must undo that first.' : 'Undo that first.';
      return refuse(`A later line ${clash}: “${line.text}” ${wayOn}`);
    }
  }
  return { character, lines, text: recount(`${off ? 'Undid' : 'Redid'} “${deed}”`, journal.character, character) };
}
