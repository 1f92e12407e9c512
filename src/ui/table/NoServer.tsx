import type { ReactNode } from 'react';
import { hostsTables } from '../../store/table.ts';
import { UNREACHABLE } from '../../table/socket.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Done } from '../controls/Done.tsx';
import { openDialog, succeeded } from '../controls/overlay.ts';

export const NO_SERVER = 'This copy of Brink is a static site, so it can’t host a live table. Everything else works.';

export function HowToHost(): ReactNode {
  return (
    <ol className="grid list-decimal gap-2 pl-6">
      <li>
        On a laptop with Node.js, get Brink and run <code className="font-semibold">npm ci && npm start</code>.
      </li>
      <li>Open the address that it prints, and choose Run a table.</li>
      <li>Players on the same Wi-Fi scan the code. A file or a link carries a character over from here.</li>
    </ol>
  );
}

/** Goes on only where there is a server to host tables, and otherwise says how to get one. */
export async function ifHosted(then: () => void | Promise<void>): Promise<void> {
  const hosted = await hostsTables();
  if (hosted) return then();
  if (hosted === undefined) return void succeeded(UNREACHABLE);
  return openDialog(
    <Dialog title="A live table needs a laptop" actions={<Done />}>
      <p>{NO_SERVER}</p>
      <HowToHost />
    </Dialog>,
  );
}
