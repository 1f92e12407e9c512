import type { ReactElement, ReactNode } from 'react';
import type { Direction } from '../../store/gestures.ts';
import { switchLatestOfParty } from '../../store/party.ts';
import { desk } from '../../store/store.ts';
import { Button, ButtonRow } from '../controls/Button.tsx';
import { openDialog, succeeded } from '../controls/overlay.ts';
import { Tickable } from '../controls/Tickable.tsx';
import { QuickAmounts } from '../sheet/QuickAmounts.tsx';
import { GroupDamage, GroupMore, GroupStress } from './GroupDialogs.tsx';
import { anyoneTicked, giveToTicked, useSelection } from './selection.ts';

function openForTicked(dialog: ReactElement): void {
  if (anyoneTicked()) openDialog(dialog);
}

function switchLatest(type: Direction): void {
  if (succeeded(switchLatestOfParty(desk, type))) {
    useSelection.setState({ report: { done: type === 'undo' ? 'Undone.' : 'Redone.', skipped: '' } });
  }
}

function Report(): ReactNode {
  const report = useSelection((selection) => selection.report);
  return (
    <p role="status" aria-label="Group action" className="min-h-6 text-[0.9375rem] leading-6">
      {report ? report.done : <span className="text-soft">Tick characters, then choose what happens to them all.</span>}{' '}
      <b className="text-ember">{report?.skipped}</b>
    </p>
  );
}

/** Acts on everyone ticked. */
export function GroupBar({ ids }: { ids: string[] }): ReactNode {
  const count = useSelection(({ ticked }) => ids.filter((id) => ticked.includes(id)).length);
  return (
    <div className="border-t border-line px-4 pt-1 pb-2 sm:px-8">
      <Report />
      <ButtonRow>
        <Tickable
          label="Select all"
          ticked={count === ids.length && count > 0}
          onChange={(on) => useSelection.setState({ ticked: on ? ids : [] })}
        >
          All
        </Tickable>
        <span className="mr-auto text-soft max-sm:text-sm">{count} ticked</span>
        <ButtonRow
          className={`max-lg:order-last max-lg:basis-full max-xl:*:px-2.5! max-lg:*:grow ${count === 0 ? 'max-sm:hidden' : ''}`}
        >
          <QuickAmounts kind="stress" onTake={(amount) => giveToTicked({ type: 'takeStress', amount })} />
          <Button onClick={() => openForTicked(<GroupStress />)}>Stress…</Button>
          <Button onClick={() => openForTicked(<GroupDamage />)}>Damage…</Button>
          <Button onClick={() => giveToTicked({ type: 'quickRest' })}>Quick Rest</Button>
          <Button onClick={() => giveToTicked({ type: 'rest' })}>Rest</Button>
          <Button onClick={() => giveToTicked({ type: 'startFight' })}>New fight</Button>
          <Button onClick={() => openForTicked(<GroupMore />)}>More…</Button>
        </ButtonRow>
        <Button className="lg:ml-4" onClick={() => switchLatest('undo')}>
          Undo
        </Button>
        <Button onClick={() => switchLatest('redo')}>Redo</Button>
      </ButtonRow>
    </div>
  );
}
