import type { Entrance, ToServer } from '../formats/messages.ts';
import { isPlayersChoice, PLAYERS_CHOICE } from '../journal/permissions.ts';
import { isRefusal, type Refusal } from '../rules/refusal.ts';
import { type Session, startSession } from '../table/session.ts';
import { enter, UNREACHABLE } from '../table/socket.ts';
import { desk } from './store.ts';
import { isConnected, NO_TABLE, playerIsLive, useTable } from './tableState.ts';

let current: { key: string; session: Session } | undefined;

function followMembership(): void {
  const { key, role } = desk.membership ?? {};
  if (key === current?.key) return;
  current?.session.end();
  current = undefined;
  useTable.setState(NO_TABLE);
  if (key === undefined) return;
  const session = startSession(
    key,
    desk,
    {
      view: (view) => useTable.setState({ view }),
      summaries: (fresh) =>
        useTable.setState(({ summaries }) => ({
          summaries: { ...summaries, ...Object.fromEntries(fresh.map((one) => [one.id, one])) },
        })),
      notice: (notice) => useTable.setState({ notice }),
      handed: (id) => role === 'player' && useTable.setState({ handed: id }),
    },
    (standing) => standing.kind !== useTable.getState().standing.kind && useTable.setState({ standing }),
  );
  current = { key, session };
}

/** For what only makes sense live: unlike a tap on a sheet, it isn't kept for later. */
export function askTable(message: ToServer): Refusal | undefined {
  if (!isConnected(useTable.getState())) return UNREACHABLE;
  current?.session.send(message);
  return undefined;
}

/** Joins, starts or resumes a table, in place of any that this device was at. Its characters stay. */
export async function enterTable(entrance: Entrance): Promise<Refusal | undefined> {
  const admission = await enter(entrance);
  if (isRefusal(admission)) return admission;
  useTable.setState({ notice: undefined });
  if (admission.key !== desk.membership?.key) desk.setMembership({ ...admission, seats: [], arriving: [] });
  return undefined;
}

/** Whether this site can host tables: Brink's server answers in place of the static file. Undefined when nothing answers. */
export async function hostsTables(): Promise<boolean | undefined> {
  try {
    const response = await fetch('brink.json', { cache: 'no-store' });
    return response.status >= 500 ? undefined : /"tables":\s*true/.test(await response.text());
  } catch {
    return undefined;
  }
}

// The server would refuse these too, but the GM should hear it at the tap.
desk.veto = (id, change) =>
  desk.authorFor(id)?.role === 'gm' && isPlayersChoice(change) && playerIsLive(useTable.getState(), id)
    ? PLAYERS_CHOICE
    : undefined;
desk.store.subscribe(followMembership);
followMembership();
