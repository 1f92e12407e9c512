import type { ReactNode } from 'react';
import { codeInWords } from '../../../formats/messages.ts';
import { ruleSetName } from '../../../rules/settings.ts';
import { store } from '../../../store/store.ts';
import { useTable } from '../../../store/tableState.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { askFirst } from '../../controls/Confirm.tsx';
import { CopyField } from '../../controls/CopyField.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Row } from '../../controls/Field.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { QrCode } from '../../controls/QrCode.tsx';
import { Hint } from '../../controls/Section.tsx';
import { askTable } from './askTable.ts';
import { reachableAddresses } from './Invite.tsx';
import { Players, Seats } from './Seating.tsx';
import { TableRules } from './TableRules.tsx';

function SecondDevice({ link }: { link: string }): ReactNode {
  return (
    <Dialog title="Be the GM on another device">
      <p className="font-semibold text-ember">Keep this away from your players: whoever opens it is the GM.</p>
      <CopyField label="GM link" text={link} />
      <QrCode text={link} label="QR code of the GM link" className="mx-auto w-64 max-w-full" />
    </Dialog>
  );
}

function deleteTable(): void {
  askFirst({
    title: 'Delete this table?',
    body: 'The server forgets it for good. Every device, this one too, keeps the characters that it holds.',
    yes: 'Delete the table',
    onYes: () => askTable({ type: 'deleteTable' }),
  });
}

function stepAway(): void {
  askFirst({
    title: 'Close the table on this device?',
    body: 'The table goes on, and this device keeps its copies of the sheets. To come back you will need a GM link, or “brink gm” on the server.',
    yes: 'Close it here',
    onYes: () => store.setMembership(undefined),
  });
}

export function TableSettings(): ReactNode {
  const view = useTable((state) => state.view);
  return (
    <Dialog title="Your table">
      {view ? (
        <>
          <Row label={`Rules: ${ruleSetName(view.rules)}`} hint="New characters start with these">
            <Button onClick={() => openDialog(<TableRules current={view.rules} />)}>Change the rules</Button>
          </Row>
          <Row label={`Code: ${codeInWords(view.code)}`} hint="Changing it keeps everyone who has joined">
            <Button onClick={() => askTable({ type: 'changeCode' })}>Change the code</Button>
          </Row>
          <Players view={view} />
          <Seats view={view} />
        </>
      ) : (
        <Hint>The table’s server can’t be reached right now.</Hint>
      )}
      <ButtonRow className="border-t border-line pt-4">
        {view && (
          <Button
            onClick={() =>
              openDialog(<SecondDevice link={`${reachableAddresses(view)[0]}#/gm/${store.membership?.key}`} />)
            }
          >
            Open on a second device
          </Button>
        )}
        <Button onClick={stepAway}>Close it here…</Button>
        <Button look="ember" onClick={deleteTable}>
          Delete the table…
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
