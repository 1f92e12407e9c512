import type { ReactNode } from 'react';
import { idOf, isSwitch, isSwitchable, type Line } from '../../../journal/entry.ts';
import { MOST_LINES } from '../../../journal/journal.ts';
import { isAutomatic } from '../../../journal/undo.ts';
import { switchLine } from '../../../store/gestures.ts';
import { store } from '../../../store/store.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { when } from '../../controls/time.ts';
import { useFirstScreenful } from '../../controls/useDrawn.ts';
import { useSheet, useSheetId } from '../../pieces/context.ts';
import { lineInWords, spoken } from '../../pieces/lines.ts';

function HistoryLine({ line }: { line: Line }): ReactNode {
  const id = useSheetId();
  const [type, verb] = line.off ? (['redo', 'Redo'] as const) : (['undo', 'Undo'] as const);
  const switchable = isSwitchable(line);
  return (
    <li className="flex items-center gap-3 border-t border-line p-1.5 first:border-0">
      <span className="grow">
        <span
          className={`block leading-snug ${line.off ? 'line-through' : ''} ${line.off || !switchable ? 'text-soft' : ''}`}
        >
          {lineInWords(line)}
        </span>
        <span className="text-xs text-soft">
          {line.at > 0 && when(line.at)}
          {line.off && ' · undone'}
        </span>
      </span>
      {switchable && !isAutomatic(line) && (
        <Button
          className="shrink-0"
          aria-label={`${verb}: ${line.text}`}
          onClick={() => succeeded(switchLine(store, id, line, type))}
        >
          {verb}
        </Button>
      )}
    </li>
  );
}

export function History(): ReactNode {
  const lines = useSheet(({ journal }) => journal.lines);
  const numbers = useSheet(({ character }) => spoken(character));

  // An undo shows as its line struck through. Listing it too would move every line down under the finger.
  const told = lines.filter(({ action, refusal }) => refusal !== undefined || !isSwitch(action));
  const shown = useFirstScreenful(told.toReversed(), 16);
  return (
    <Dialog title="History" actions={null}>
      <Hint>
        {told.length === 0
          ? 'Nothing has happened yet.'
          : `Undo any line, and what came after it stays. The last ${MOST_LINES} or so are kept.`}
      </Hint>
      <ol className="-mx-1.5">
        {shown.map((line) => (
          <HistoryLine key={idOf(line)} line={line} />
        ))}
      </ol>
      {/* The sheet's own announcement is silent behind a dialog. */}
      <p aria-live="polite" aria-atomic className="sr-only top-0">
        {numbers}
      </p>
    </Dialog>
  );
}
