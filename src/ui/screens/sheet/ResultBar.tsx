import type { ReactNode } from 'react';
import { endsInRevival, isAutomatic, lineToSwitch, type Direction } from '../../../journal/undo.ts';
import { unspentOn } from '../../../rules/boons.ts';
import { diceOf } from '../../../rules/dice/dice.ts';
import { nameOf, plural } from '../../../rules/words.ts';
import { switchLatest } from '../../../store/gestures.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { successorOf } from '../../../store/successors.ts';
import { Button } from '../../controls/Button.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { holdOffTaps } from '../../controls/tapGuard.ts';
import { ActButton } from '../../pieces/ActButton.tsx';
import { useCharacter, useRequest, useSheet, useSheetId } from '../../pieces/context.ts';
import { CountOnce } from '../../pieces/CountOnce.tsx';
import { LaterPart, OpenButton } from '../../pieces/dialogs.tsx';
import { lineInWords, spoken } from '../../pieces/lines.ts';
import { Offers } from '../../pieces/Offers.tsx';
import { SwitchButton } from '../../pieces/SwitchButton.tsx';
import { openRoller, useMode } from './mode.ts';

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
  // A verdict would hide the dice that it is about.
  const rolled = useSheet(({ journal }) => (line && isAutomatic(line) ? `${journal.lines.at(-2)?.text} ` : ''));
  const numbers = useSheet(({ character }) => spoken(character));
  return (
    <div aria-live="polite" aria-atomic className="relative flex min-h-9.5 grow basis-64 items-center sm:min-h-11">
      {/* A very long line starts scrolled to its end, where the numbers are. */}
      <p
        tabIndex={-1}
        className="flex max-h-[20dvh] flex-col-reverse overflow-y-auto text-sm leading-4.75 sm:text-base sm:leading-5.5"
      >
        {line ? (
          rolled + lineInWords(line) + successorNote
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

function BoonsOffer(): ReactNode {
  const id = useSheetId();
  const boons = useCharacter((character) => (character.dead ? 0 : unspentOn(character).boons));
  const isRolling = useMode(({ mode }) => mode.kind === 'roll');
  return (
    boons > 0 &&
    !isRolling && (
      <Button look="ember" onClick={() => openRoller(id, {})}>
        {plural(boons, 'boon')} to spend
      </Button>
    )
  );
}

function Prompts(): ReactNode {
  const id = useSheetId();
  const isAnswering = useMode(({ mode }) => mode.kind === 'roll' && mode.subject.call);
  const call = useRequest('call')?.id;
  return (
    call !== undefined &&
    call !== isAnswering && <LaterPart name="AnswerCall" onOptions={() => openRoller(id, { call })} />
  );
}

function GroupOffers(): ReactNode {
  const id = useSheetId();
  const hasGroups = useCharacter(({ rules }) => diceOf(rules).hasEffort);
  const isJoining = useMode(
    ({ mode }) => mode.kind === 'roll' && mode.subject.leader !== undefined && mode.subject.leader !== id,
  );
  return hasGroups && !isJoining && <LaterPart name="CrewOffers" onRoll={(subject) => openRoller(id, subject)} />;
}

function TurnOffer(): ReactNode {
  const answers = useRequest('turn')?.id;
  return (
    answers !== undefined && (
      <ActButton ref={holdOffTaps} look="ember" action={{ type: 'endTurn', answers }}>
        Your turn: end it
      </ActButton>
    )
  );
}

function WaitingTask(): ReactNode {
  const task = useRequest('lastTask')?.task;
  return (
    task !== undefined && (
      <p role="status" className="mood-ink px-4 py-2 text-center font-serif sm:text-xl">
        A last task waits for the GM{task && <i>: “{task}”</i>}
      </p>
    )
  );
}

/** What just happened, beside Undo. Offers grow upwards, so that Undo never moves. */
export function ResultBar(): ReactNode {
  return (
    <div className="border-t border-line">
      <WaitingTask />
      <Prompts />
      <div className="mx-auto flex max-w-7xl flex-wrap-reverse items-start gap-x-4 px-2 pb-1.5 sm:px-6 sm:pt-1.5 lg:flex-nowrap">
        <div className="flex grow basis-full flex-wrap items-end gap-x-4 gap-y-0.5 lg:contents">
          <LastLine />
          <div className="flex flex-wrap gap-1.5 max-sm:basis-full max-sm:*:grow sm:gap-2 lg:order-last lg:shrink-0 lg:self-end">
            <SheetSwitch type="undo" />
            <SheetSwitch type="redo" />
            <OpenButton dialog="History">History</OpenButton>
          </div>
        </div>
        <div className="flex max-h-[30dvh] flex-wrap gap-1.5 overflow-y-auto py-1 -outline-offset-2 empty:hidden *:-outline-offset-2 lg:max-w-1/2 lg:shrink-0 lg:self-end lg:py-0">
          <CountOnce />
          <BoonsOffer />
          <Offers />
          <GroupOffers /> <TurnOffer />
        </div>
      </div>
    </div>
  );
}
