import type { ReactNode } from 'react';
import type { Claim, Doubt } from '../../../formats/messages.ts';
import { nameOf } from '../../../rules/words.ts';
import { inPartyOrder } from '../../../store/state.ts';
import { useCharacterStore } from '../../../store/store.ts';
import { isConnected, useTable } from '../../../store/tableState.ts';
import { Banner } from '../../controls/Banner.tsx';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { askTable } from './askTable.ts';
import { playerName } from './playerName.ts';

interface Request extends Claim {
  name: string;
  asker: string;
  /** Why it deserves a second look, which keeps it out of "Approve all". */
  doubt: string | undefined;
}

const DOUBTS: Record<Doubt, (owner: string) => string> = {
  contested: () => 'More than one device is asking.',
  connected: (owner) => `Their present device is still connected: ${owner}.`,
  taken: (owner) => `This takes the sheet from ${owner}, whose device may only be asleep.`,
};

function useRequests(): Request[] {
  const view = useTable((table) => (isConnected(table) && table.view?.claims.length ? table.view : undefined));
  const sheets = useCharacterStore((state) => view && state.sheets);
  if (!view || !sheets) return [];
  const nameOfPlayer = (member: string): string => playerName(view, inPartyOrder(sheets), member);
  return view.claims.map(({ id, member, doubt }) => ({
    id,
    member,
    name: nameOf(sheets[id]?.character),
    asker: nameOfPlayer(member),
    doubt: doubt && DOUBTS[doubt](nameOfPlayer(view.owners[id] ?? '')),
  }));
}

function approve(requests: Request[], reviewed: boolean): void {
  askTable({ type: 'approve', claims: requests.map(({ id, member }) => ({ id, member })), reviewed });
}

function Review(): ReactNode {
  const requests = useRequests();
  return (
    <Dialog title="Who is asking">
      <Hint>
        {requests.length === 0 ? 'Nobody is waiting.' : 'Approving gives that device the whole sheet, notes included.'}
      </Hint>
      {requests.map((request) => (
        <ButtonRow key={request.member}>
          <span className="grow basis-40">
            <bdi>{request.asker}</bdi> asks for <bdi className="font-serif text-lg font-bold">{request.name}</bdi>{' '}
            <span className="block text-sm text-ember">{request.doubt}</span>
          </span>
          <ButtonRow>
            <Button
              aria-label={`Refuse ${request.name}`}
              onClick={() => askTable({ type: 'turnAway', id: request.id, member: request.member })}
            >
              Refuse
            </Button>
            <Button look="solid" aria-label={`Approve ${request.name}`} onClick={() => approve([request], true)}>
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
    <Banner role="status" text={requests.map(({ asker, name }) => `${asker} asks to play ${name}.`).join(' ')}>
      <Button onClick={() => openDialog(<Review />)}>Review</Button>
      {plain.length > 0 && (
        <Button look="solid" onClick={() => approve(plain, false)}>
          {plain.length === requests.length ? 'Approve all' : `Approve ${plain.length} of them`}
        </Button>
      )}
    </Banner>
  );
}
