import { type ReactElement, type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Direction } from '../../../journal/undo.ts';
import { nextToSwitch, partyOf } from '../../../store/party.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { insist, openDialog } from '../../controls/overlay.ts';
import { Tickable } from '../../controls/Tickable.tsx';
import { CallDialog } from '../../features/calls/CallDialog.tsx';
import { NewHarm } from '../../features/harm/HarmDialogs.tsx';
import { ConditionDialog } from '../../features/play/NewCondition.tsx';
import { QuickAmounts } from '../../pieces/QuickAmounts.tsx';
import { SwitchButton } from '../../pieces/SwitchButton.tsx';
import { GroupDamage, GroupMore, GroupStress } from './GroupDialogs.tsx';
import {
  anyoneTicked,
  gestureInBrief,
  gestureInWords,
  giveToTicked,
  report,
  switchAndReport,
  tickedSheets,
  undoKey,
  usePartyRules,
  useSelection,
} from './selection.ts';

function openForTicked(dialog: ReactElement): void {
  if (anyoneTicked()) openDialog(dialog);
}

/** The last group action's report, until a tap on a card gives Undo something newer to take back. */
function Report(): ReactNode {
  const key = useCharacterStore(undoKey);
  const [keyOnArrival] = useState(key);
  const said = useSelection((selection) => (selection.report?.key === key ? selection.report : undefined));
  const latest = said || key === keyOnArrival ? undefined : nextToSwitch(store, 'undo');
  const done = latest ? gestureInWords(latest) : said?.done;
  return (
    <p role="status" aria-label="Group action" className="min-h-6 text-sm leading-6">
      {done ?? <span className="text-soft">Tick characters, then choose what happens to them all.</span>}{' '}
      <b className="text-ember">{said?.skipped}</b>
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

function callOnTicked(): void {
  const ticked = tickedSheets();
  const sheets = ticked.length > 0 ? ticked : partyOf(store.state.getState());
  if (insist(sheets.length > 0, 'There is nobody to call on yet.'))
    openDialog(<CallDialog sheets={sheets} onCalled={(skipped) => report('Called a check.', sheets, skipped)} />);
}

/** Acts on everyone ticked. It has only the buttons that somebody's rules can use. */
export function GroupBar(): ReactNode {
  const ids = useCharacterStore(useShallow((state) => partyOf(state).map(({ id }) => id)));
  const ruleSets = usePartyRules();
  const withHp = ruleSets.some(({ hp }) => hp > 0);
  const count = useSelection(({ ticked }) => ids.filter((id) => ticked.includes(id)).length);
  return (
    <div className="border-t border-line px-2 pb-1.5 sm:px-4 sm:[--button-pad:0.5rem]">
      <Report />
      <ButtonRow>
        <Tickable
          label="Select all"
          ticked={count === ids.length && count > 0}
          onChange={(on) => useSelection.setState({ ticked: on ? ids : [] })}
        >
          All
        </Tickable>
        <span className="mr-auto text-sm text-soft">
          <span className="max-sm:sr-only">{count} ticked</span>
        </span>
        <Button look="grave" className="xl:order-1" onClick={callOnTicked}>
          Call a check
        </Button>
        <ButtonRow
          className={`gap-1! max-xl:order-last max-xl:basis-full max-xl:*:grow max-xl:*:min-w-11! max-xl:*:px-1! ${count === 0 ? 'max-sm:hidden' : ''}`}
        >
          <QuickAmounts kind="stress" onTake={(amount) => giveToTicked({ type: 'takeStress', amount })} />
          <Button onClick={() => openForTicked(<GroupStress />)}>Stress…</Button>
          {withHp && <QuickAmounts kind="damage" onTake={(amount) => giveToTicked({ type: 'takeDamage', amount })} />}
          {withHp && <Button onClick={() => openForTicked(<GroupDamage />)}>Damage…</Button>}
          <Button
            onClick={() =>
              openForTicked(
                <ConditionDialog title="A condition for everyone ticked" owner="party" onGain={giveToTicked} />,
              )
            }
          >
            Condition
          </Button>
          {ruleSets.some(({ quickRest }) => quickRest > 0) && (
            <Button onClick={() => giveToTicked({ type: 'quickRest' })}>Quick Rest</Button>
          )}
          {ruleSets.some(({ harm }) => harm) && (
            <>
              <Button
                onClick={() =>
                  openForTicked(<NewHarm title="Harm for everyone ticked" owner="party" onTake={giveToTicked} />)
                }
              >
                Harm…
              </Button>
              <Button onClick={() => giveToTicked({ type: 'newJob' })}>New job</Button>
            </>
          )}
          {ruleSets.some(({ fullRest }) => fullRest !== 'None') && (
            <Button onClick={() => giveToTicked({ type: 'rest' })}>
              {ruleSets.every(({ fullRest }) => fullRest === 'Downtime') ? 'Downtime' : 'Rest'}
            </Button>
          )}
          <Button onClick={() => openForTicked(<GroupMore />)}>More…</Button>
        </ButtonRow>
        <PartySwitch type="undo" className="w-28! max-sm:w-20! xl:order-1" />{' '}
        <PartySwitch type="redo" className="xl:order-1" />
      </ButtonRow>
    </div>
  );
}
