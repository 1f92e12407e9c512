import type { ReactNode } from 'react';
import type { Claim } from '../../formats/messages.ts';
import { nameOf } from '../../rules/notation.ts';
import { useDesk } from '../../store/store.ts';
import { askTable } from '../../store/table.ts';
import { isConnected, playerIsLive, useTable } from '../../store/tableState.ts';
import { Banner } from '../controls/Banner.tsx';
import { Button, ButtonRow } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Done } from '../controls/Done.tsx';
import { openDialog, succeeded } from '../controls/overlay.ts';
import { Hint } from '../controls/Section.tsx';

interface Request extends Claim {
  name: string;
  /** Why it deserves a second look, which keeps it out of "Approve all". */
  doubt: string | undefined;
}

function useRequests(): Request[] {
  const table = useTable();
  const sheets = useDesk((state) => (table.view?.claims.length ? state.sheets : undefined));
  const claims = (isConnected(table) && table.view?.claims) || [];
  return claims.map((claim) => {
    const contested =
      claims.some((other) => other !== claim && other.id === claim.id) && 'More than one device is asking.';
    const doubt = contested || (playerIsLive(table, claim.id) ? 'Their present device is still connected.' : undefined);
    return { ...claim, name: nameOf(sheets?.[claim.id]?.character), doubt };
  });
}

function approve(requests: Request[]): void {
  succeeded(askTable({ type: 'hand', seats: requests.map(({ id, member }) => ({ id, member })) }));
}

function Review(): ReactNode {
  const requests = useRequests();
  return (
    <Dialog title="Who is asking" actions={<Done />}>
      <Hint>
        {requests.length === 0 ? 'Nobody is waiting.' : 'Approving gives that device the whole sheet, notes included.'}
      </Hint>
      {requests.map((request) => (
        <ButtonRow key={request.member}>
          <span className="grow basis-40">
            <bdi className="font-serif text-lg font-bold">{request.name}</bdi>{' '}
            <span className="block text-sm text-ember">{request.doubt}</span>
          </span>
          <ButtonRow>
            <Button
              aria-label={`Refuse ${request.name}`}
              onClick={() => succeeded(askTable({ type: 'turnAway', id: request.id, member: request.member }))}
            >
              Refuse
            </Button>
            <Button look="solid" aria-label={`Approve ${request.name}`} onClick={() => approve([request])}>
              Approve
            </Button>
          </ButtonRow>
        </ButtonRow>
      ))}
    </Dialog>
  );
}

/** Players who have tapped their own name on a new device, and wait for the GM. */
export function Claims(): ReactNode {
  const requests = useRequests();
  if (requests.length === 0) return null;
  const plain = requests.filter(({ doubt }) => doubt === undefined);
  return (
    <Banner role="status" text={`Asking to play: ${requests.map(({ name }) => name).join(', ')}.`}>
      <Button onClick={() => openDialog(<Review />)}>Review</Button>
      {plain.length > 0 && (
        <Button look="solid" onClick={() => approve(plain)}>
          {plain.length === requests.length ? 'Approve all' : `Approve ${plain.length} of them`}
        </Button>
      )}
    </Banner>
  );
}
