import type { ReactNode } from 'react';
import { useTable } from '../../../store/tableState.ts';
import { CopyField } from '../../controls/CopyField.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { closeDialog } from '../../controls/overlay.ts';
import { QrCode } from '../../controls/QrCode.tsx';
import { Hint } from '../../controls/Section.tsx';
import { reachableAddresses } from '../table/Invite.tsx';

/** Two ways to a screen that everyone may see. */
export function ShowTheTable(): ReactNode {
  const view = useTable((table) => table.view);
  const link = view?.showKey && `${reachableAddresses(view)[0]}#/show/${view.showKey}`;
  return (
    <Dialog title="Show the table">
      <p>
        A view for a TV: the party, the foes and clocks that you have shown, whose turn it is, and the latest roll. It
        holds no secret.
      </p>
      <a
        href="#/show"
        target="_blank"
        className="grid min-h-12 place-items-center rounded-xl border bg-ink px-4 font-semibold text-card"
        onClick={closeDialog}
      >
        Open it in a second window
      </a>
      {link && (
        <>
          <Hint>Or open this link on the TV itself. It can only watch, and changes when the table’s code does.</Hint>
          <CopyField label="TV link" text={link} />
          <QrCode text={link} label="QR code of the TV link" className="mx-auto w-48 max-w-full" />
        </>
      )}
    </Dialog>
  );
}
