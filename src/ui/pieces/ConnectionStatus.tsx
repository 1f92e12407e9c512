import type { ReactNode } from 'react';
import { sum } from '../../rules/numbers.ts';
import { plural } from '../../rules/words.ts';
import { store, useCharacterStore } from '../../store/store.ts';
import { useTable } from '../../store/tableState.ts';

export function Dot({ on }: { on: boolean }): ReactNode {
  return <span className={`mr-1.5 inline-block size-2 rounded-full border-current ${on ? 'border-4' : 'border'}`} />;
}

function Connection({ seats }: { seats: string[] }): ReactNode {
  const kind = useTable(({ connection }) => connection.kind);
  const waiting = useCharacterStore(({ sheets, campaigns }) =>
    sum(seats.map((seat) => (sheets[seat] ?? campaigns[seat])?.pending ?? 0)),
  );
  const isArriving = useCharacterStore(({ membership }) => seats.some((seat) => membership?.arriving.includes(seat)));
  const isEditing = useCharacterStore(() => store.drafts.action !== undefined);
  const whenLive = waiting > 0 || isArriving ? 'Sending' : isEditing ? 'Editing' : 'In step';
  const words = { live: whenLive, connecting: 'Connecting', behind: 'Catching up', away: 'Offline' }[kind];
  return (
    // While all is well a tap is acknowledged within a blink, which mustn't move the line or interrupt a screen reader.
    <span
      role="status"
      aria-label="Connection"
      aria-live={kind === 'live' ? 'off' : 'polite'}
      className="mr-2 inline-block min-w-[5.2em] font-semibold whitespace-nowrap"
    >
      <Dot on={kind === 'live'} />
      {words}
      {kind !== 'live' && waiting > 0 && `: ${plural(waiting, 'action')} to send`}
    </span>
  );
}

/** Whether this device is in step with its table. With an id, for that character alone. */
export function ConnectionStatus({ id }: { id?: string }): ReactNode {
  const seats = useCharacterStore(({ membership }) => membership?.seats);
  if (id === undefined) return seats && <Connection seats={seats} />;
  return seats?.includes(id) && <Connection seats={[id]} />;
}
