import { type ReactNode, useState } from 'react';
import { isRefusal, type Refusal } from '../../../rules/refusal.ts';
import { nameOf, plural } from '../../../rules/words.ts';
import { switchLatest } from '../../../store/gestures.ts';
import { type Arrivals, type Clash, keepBoth, replace } from '../../../store/importing.ts';
import { seatIfChoosing } from '../../../store/seating.ts';
import type { Sheet } from '../../../store/state.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { goToSheet } from '../../controls/address.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { FieldError } from '../../controls/Field.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { Comparison } from './Comparison.tsx';

type Choice = 'replace' | 'keep both';

interface Decision {
  choice: Choice;
  /** The sheet that the arrival became. */
  id: string;
}

interface ClashProps {
  clash: Clash;
  decision: Decision | undefined;
  onChoose: (choice: Choice) => void;
  onUndo: (id: string) => void;
}

function ClashCard({ clash, decision, onChoose, onUndo }: ClashProps): ReactNode {
  const here = useCharacterStore((state) => state.sheets[clash.id]);
  if (!here) return null;
  const name = nameOf(here.character);
  return (
    <section aria-label={name} className="stack gap-2 rounded-2xl boxed p-3">
      <h3 className="font-serif text-lg font-bold">
        <bdi>{name}</bdi>{' '}
        {decision ? (decision.choice === 'replace' ? 'was replaced' : 'is here twice') : 'is already here'}
      </h3>
      {!decision && <Comparison here={here} arrival={clash.arrival} />}
      {decision && (
        <p role="status">
          {decision.choice === 'replace' ? 'The old sheet is in the bin.' : 'The imported one is marked as a copy.'}
        </p>
      )}
      <ButtonRow className="justify-end">
        {!decision && <Button onClick={() => onChoose('keep both')}>Keep both</Button>}
        {!decision && <Button onClick={() => onChoose('replace')}>Replace</Button>}
        {decision?.choice === 'replace' && <Button onClick={() => onUndo(decision.id)}>Undo</Button>}
      </ButtonRow>
    </section>
  );
}

function namesOf(sheets: Sheet[]): string {
  return sheets.map(({ character }) => nameOf(character) + (character.binned ? ' (in the bin)' : '')).join(', ');
}

function useSheets(ids: string[]): Sheet[] {
  const sheets = useCharacterStore((state) => state.sheets);
  return ids.flatMap((id) => sheets[id] ?? []);
}

function Added({ ids }: { ids: string[] }): ReactNode {
  const saved = useSheets(ids).filter(({ unsaved }) => !unsaved);
  if (saved.length === 0) return null;
  return (
    <p role="status">
      Added {plural(saved.length, 'character')}: {namesOf(saved)}.
    </p>
  );
}

function NotSaved({ ids }: { ids: string[] }): ReactNode {
  const unsaved = useSheets(ids).filter((sheet) => sheet.unsaved);
  if (unsaved.length === 0) return null;
  return (
    <FieldError
      error={`Not saved, because this browser’s storage is full or blocked: ${namesOf(unsaved)}. Until there is room, ${plural(unsaved.length, 'character')} will last only while this tab is open, so keep the file or link.`}
    />
  );
}

interface ImportReportProps {
  arrivals: Arrivals;
  /** The name that each rule set is kept under, or why it isn't. */
  ruleSets?: (string | Refusal)[];
}

export function ImportReport({
  arrivals: { added, clashes, campaigns = 0 },
  ruleSets = [],
}: ImportReportProps): ReactNode {
  const [decisions, setDecisions] = useState<(Decision | undefined)[]>(() => clashes.map(() => undefined));
  const open = decisions.filter((decision) => !decision).length;
  const arrived = [...added, ...decisions.flatMap((decision) => decision?.id ?? [])];
  const only = added.length + clashes.length === 1 ? arrived[0] : undefined;

  function decide(choice: Choice, index?: number): void {
    const choose = (clash: Clash): Decision | undefined => {
      const id = choice === 'replace' ? replace(store, clash) : keepBoth(store, clash);
      if (!isRefusal(id)) return { choice, id };
      succeeded(id);
      return undefined;
    };
    store.together(() =>
      setDecisions(clashes.map((clash, at) => decisions[at] ?? ((index ?? at) === at ? choose(clash) : undefined))),
    );
  }

  function undo(index: number, id: string): void {
    if (succeeded(switchLatest(store, id, 'undo'))) setDecisions(decisions.with(index, undefined));
  }

  function openSheet(id: string): void {
    closeDialog();
    seatIfChoosing(store, id);
    goToSheet(id);
  }

  const actions = (
    <>
      {open > 1 && <Button onClick={() => decide('replace')}>Replace all {open}</Button>}
      <Button look={only ? 'plain' : 'solid'} onClick={closeDialog}>
        {open > 0 ? 'Keep what is here' : 'Done'}
      </Button>
      {only && (
        <Button look="solid" onClick={() => openSheet(only)}>
          Open the sheet
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={open > 0 ? 'Already here' : 'Imported'} actions={actions}>
      <NotSaved ids={arrived} />
      <Added ids={added} />
      {campaigns > 0 && <p>The GM’s scenes and notes are in too. Find them on the party screen, under Scenes.</p>}
      {ruleSets.map((kept, index) =>
        isRefusal(kept) ? (
          <FieldError key={index} error={kept.refused} />
        ) : (
          <p key={index}>
            The rules <bdi>{kept}</bdi> are on the start screen.
          </p>
        ),
      )}
      {added.length + clashes.length + campaigns + ruleSets.length === 0 && <p>Everything in it is already here.</p>}
      {clashes.map((clash, index) => (
        <ClashCard
          key={index}
          clash={clash}
          decision={decisions[index]}
          onChoose={(choice) => decide(choice, index)}
          onUndo={(id) => undo(index, id)}
        />
      ))}
    </Dialog>
  );
}
