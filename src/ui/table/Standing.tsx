import type { ReactNode } from 'react';
import { plural } from '../../rules/notation.ts';
import { useDesk } from '../../store/store.ts';
import { useTable } from '../../store/tableState.ts';

export function Dot({ on }: { on: boolean }): ReactNode {
  return <span className={`mr-1.5 inline-block size-2 rounded-full border-current ${on ? 'border-4' : 'border'}`} />;
}

function Connection({ seats }: { seats: string[] }): ReactNode {
  const kind = useTable(({ standing }) => standing.kind);
  // While all is well a tap is acknowledged within a blink, and counting it would only flicker.
  const waiting = useDesk(({ sheets }) =>
    kind === 'live' ? 0 : seats.reduce((count, seat) => count + (sheets[seat]?.unsettled ?? 0), 0),
  );

  const words = { live: 'In step', connecting: 'Connecting', behind: 'Catching up' }[kind as string] ?? 'Offline';
  return (
    <span role="status" aria-label="Connection" className="mr-2 font-semibold whitespace-nowrap">
      <Dot on={kind === 'live'} />
      {words}
      {waiting > 0 && `: ${plural(waiting, 'action')} to send`}
    </span>
  );
}

/** Whether this device is in step with its table. With an id, for that character alone. */
export function Standing({ id }: { id?: string }): ReactNode {
  const seats = useDesk(({ membership }) => membership?.seats);
  if (id === undefined) return seats && <Connection seats={seats} />;
  return seats?.includes(id) && <Connection seats={[id]} />;
}
