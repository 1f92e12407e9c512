import type { ReactNode } from 'react';
import { type Direction, endsInRevival, lineToSwitch } from '../../../journal/undo.ts';
import { nameOf } from '../../../rules/words.ts';
import { switchLatest } from '../../../store/gestures.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { successorOf } from '../../../store/successors.ts';
import { Button } from '../../controls/Button.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { useSheet, useSheetId } from '../../pieces/context.ts';
import { CountOnce } from '../../pieces/CountOnce.tsx';
import { openFor } from '../../pieces/dialogs.tsx';
import { lineInWords, spoken } from '../../pieces/lines.ts';
import { Offers } from '../../pieces/Offers.tsx';
import { SwitchButton } from '../../pieces/SwitchButton.tsx';

/** Taking a death back leaves whoever was made to follow, which the player may not expect. */
function useSuccessorNote(): string {
  const id = useSheetId();
  return useCharacterStore((state) => {
    const { journal, character } = state.sheets[id] ?? {};
    const successor = journal && !character?.dead && endsInRevival(journal) && successorOf(state, id);
    return successor ? ` Their successor, ${nameOf(successor.character)}, is still among your characters.` : '';
  });
}

function LastLine(): ReactNode {
  const successorNote = useSuccessorNote();
  const line = useSheet(({ journal }) => journal.lines.at(-1));
  const numbers = useSheet(({ character }) => spoken(character));
  return (
    <div aria-live="polite" aria-atomic className="relative flex h-9.5 grow basis-64 items-center sm:h-12 narrow:h-19">
      <p className="line-clamp-2 text-sm leading-4.75 sm:text-base sm:leading-6 narrow:line-clamp-4">
        {line ? (
          lineInWords(line) + successorNote
        ) : (
          <span className="text-soft">Tap a bubble. It all saves as you go.</span>
        )}
      </p>
      <p className="sr-only">{numbers}</p>
    </div>
  );
}

function SheetSwitch({ type }: { type: Direction }): ReactNode {
  const id = useSheetId();
  const takes = useSheet(({ journal }) => lineToSwitch(journal, store.authorFor(id), type)?.text);
  return <SwitchButton type={type} takes={takes} onClick={() => succeeded(switchLatest(store, id, type))} />;
}

/** What just happened, beside Undo. Offers grow upwards, so that Undo never moves. */
export function ResultBar(): ReactNode {
  const id = useSheetId();
  return (
    <div className="border-t border-line">
      <div className="mx-auto max-w-7xl px-4 pb-1.5 sm:px-8 sm:py-2.5 short:py-1">
        <div className="-mx-1.5 flex gap-2 overflow-x-auto p-1.5 pb-0.5 empty:hidden sm:pt-0.5 sm:pb-2">
          <CountOnce />
          <Offers />
        </div>
        <div className="flex flex-wrap items-center gap-x-4 gap-y-0.5">
          <LastLine />
          <div className="flex flex-wrap gap-1.5 max-sm:basis-full max-sm:*:grow sm:gap-2">
            <SheetSwitch type="undo" />
            <SheetSwitch type="redo" />
            <Button onClick={() => openFor(id, 'History')}>History</Button>
          </div>
        </div>
      </div>
    </div>
  );
}
