import type { ReactNode } from 'react';
import { whyNoTables } from '../../../table/hosting.ts';
import { UNREACHABLE } from '../../../table/socket.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { openDialog, succeeded } from '../../controls/overlay.ts';

export function HowToHost(): ReactNode {
  return (
    <ol className="grid list-decimal gap-2 pl-6">
      <li>
        On a laptop with Node.js, get Brink and run <code className="font-semibold">npm ci</code>, then{' '}
        <code className="font-semibold">npm start</code>.
      </li>
      <li>Open the address that it prints, and choose Run a table.</li>
      <li>Players on the same Wi-Fi scan the code. A file or a link carries a character over from here.</li>
    </ol>
  );
}

/** Goes on only where there is a server to host tables, and otherwise says how to get one. */
export async function ifHosted(then: () => void | Promise<void>): Promise<void> {
  const refusal = await whyNoTables();
  if (!refusal) return then();
  if (refusal === UNREACHABLE) return void succeeded(refusal);
  return openDialog(
    <Dialog title="A live table needs a laptop">
      <p>{refusal.refused}</p>
      <HowToHost />
    </Dialog>,
  );
}
