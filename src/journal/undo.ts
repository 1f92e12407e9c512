import { type Author, counts, isSwitch, isSwitchable, type Line, targetOf } from './entry.ts';
import type { Journal } from './journal.ts';

export type Direction = 'undo' | 'redo';

/** A verdict follows from its roll, and comes and goes with it. */
export function isAutomatic({ action }: Line): boolean {
  return action.type === 'verdict';
}

/** Away from a table every line is this person's own. */
function isOwn(line: Line, me: Author | undefined): boolean {
  return !isAutomatic(line) && (me === undefined || (line.by?.role ?? 'player') === me.role);
}

/** What the Undo button takes: this person's latest action that still counts. It stops at a trip to the bin. */
export function lineToUndo(journal: Journal, me: Author | undefined): Line | undefined {
  const line = journal.lines.findLast((one) => isOwn(one, me) && counts(one));
  return line?.action.type === 'bin' ? undefined : line;
}

/** What the Redo button brings back: the line this person last undid, unless they have acted since. */
export function lineToRedo(journal: Journal, me: Author | undefined): Line | undefined {
  const { lines } = journal;
  for (let index = lines.length - 1; index >= 0; index--) {
    const line = lines[index];
    if (!line || !isOwn(line, me) || line.refusal !== undefined) continue;
    const { action } = line;
    if (!isSwitch(action)) return undefined;
    const target = action.type === 'undo' ? targetOf(action, lines) : undefined;
    if (target?.off && isSwitchable(target)) return target;
  }
  return undefined;
}

export function lineToSwitch(journal: Journal, me: Author | undefined, type: Direction): Line | undefined {
  return (type === 'undo' ? lineToUndo : lineToRedo)(journal, me);
}

/** The lines of one gesture in this journal, in the order that undo or redo must switch them. */
export function linesOfBatch(journal: Journal, batch: string, type: Direction): Line[] {
  const lines = journal.lines.filter(
    (line) => line.batch === batch && isSwitchable(line) && !line.off === (type === 'undo'),
  );
  return type === 'undo' ? lines.toReversed() : lines;
}

/** Whether the newest line takes back a death, by correcting it or by undoing the action that brought it. */
export function endsInRevival({ lines }: Journal): boolean {
  const { action, refusal } = lines.at(-1) ?? {};
  if (!action || refusal !== undefined) return false;
  const undone = action.type === 'undo' ? targetOf(action, lines)?.action : undefined;
  return action.type === 'revive' || undone?.type === 'answerLastTask' || undone?.type === 'rollForDeath';
}
