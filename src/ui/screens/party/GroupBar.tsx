import { type ReactElement, type ReactNode, useState } from 'react';
import type { Direction } from '../../../journal/undo.ts';
import { nextToSwitch } from '../../../store/party.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { Tickable } from '../../controls/Tickable.tsx';
import { QuickAmounts } from '../../pieces/QuickAmounts.tsx';
import { SwitchButton } from '../../pieces/SwitchButton.tsx';
import { GroupDamage, GroupMore, GroupStress } from './GroupDialogs.tsx';
import {
  anyoneTicked,
  gestureInBrief,
  gestureInWords,
  giveToTicked,
  switchAndReport,
  undoKey,
  useSelection,
} from './selection.ts';

function openForTicked(dialog: ReactElement): void {
  if (anyoneTicked()) openDialog(dialog);
}

/** The last group action's report, until a tap on a card gives Undo something newer to take back. */
function Report(): ReactNode {
  const key = useCharacterStore(undoKey);
  const [keyOnArrival] = useState(key);
  const report = useSelection((selection) => (selection.report?.key === key ? selection.report : undefined));
  const latest = report || key === keyOnArrival ? undefined : nextToSwitch(store, 'undo');
  const done = latest ? gestureInWords(latest) : report?.done;
  return (
    <p role="status" aria-label="Group action" className="min-h-6 text-[0.9375rem] leading-6">
      {done ?? <span className="text-soft">Tick characters, then choose what happens to them all.</span>}{' '}
      <b className="text-ember">{report?.skipped}</b>
    </p>
  );
}

function PartySwitch({ type, className }: { type: Direction; className?: string }): ReactNode {
  const takes = useCharacterStore(() => {
    const next = nextToSwitch(store, type);
    return next && gestureInBrief(next);
  });
  return <SwitchButton type={type} takes={takes} className={className} onClick={() => switchAndReport(type)} />;
}

/** Acts on everyone ticked. */
export function GroupBar({ ids }: { ids: string[] }): ReactNode {
  const count = useSelection(({ ticked }) => ids.filter((id) => ticked.includes(id)).length);
  return (
    <div className="border-t border-line px-4 pt-1 pb-2 sm:px-8 lg:max-xl:px-4 lg:max-xl:[--button-pad:0.375rem]">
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
          className={`max-lg:order-last max-lg:basis-full max-lg:*:px-1.5! max-lg:gap-1.5! max-lg:*:grow ${count === 0 ? 'max-sm:hidden' : ''}`}
        >
          <QuickAmounts kind="stress" onTake={(amount) => giveToTicked({ type: 'takeStress', amount })} />
          <Button onClick={() => openForTicked(<GroupStress />)}>Stress…</Button>
          <Button onClick={() => openForTicked(<GroupDamage />)}>Damage…</Button>
          <Button onClick={() => giveToTicked({ type: 'quickRest' })}>Quick Rest</Button>
          <Button onClick={() => giveToTicked({ type: 'rest' })}>Rest</Button>
          <Button onClick={() => giveToTicked({ type: 'startFight' })}>New fight</Button>
          <Button onClick={() => openForTicked(<GroupMore />)}>More…</Button>
        </ButtonRow>
        <PartySwitch type="undo" className="max-sm:w-24! lg:max-xl:w-28! xl:ml-4" />
        <PartySwitch type="redo" />
      </ButtonRow>
    </div>
  );
}
