import type { Entrance, ToServer } from '../formats/messages.ts';
import { counts, idOf, type Line } from '../journal/entry.ts';
import { isPlayersChoice, PLAYERS_CHOICE } from '../journal/permissions.ts';
import { isRefusal, type Refusal } from '../rules/refusal.ts';
import { type Session, startSession } from '../table/session.ts';
import { enter, UNREACHABLE } from '../table/socket.ts';
import type { DeskState } from './state.ts';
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
      handed: (id) => role === 'player' && useTable.setState({ handed: id, notice: undefined }),
    },
    (standing) => standing.kind !== useTable.getState().standing.kind && useTable.setState({ standing }),
  );
  current = { key, session };
}

/** This device's actions that seemed to count, until the server put somebody else's before them. */
function newlyRefused({ sheets, membership }: DeskState, before: DeskState): Line[] {
  return (membership?.seats ?? []).flatMap((id) => {
    const [now, then] = [sheets[id], before.sheets[id]];
    if (!now || !then?.unsettled || now === then) return [];
    return now.journal.lines.filter(
      (line) =>
        line.refusal !== undefined &&
        then.journal.lines.some((earlier) => idOf(earlier) === idOf(line) && counts(earlier)),
    );
  });
}

/** The result bar shows only the latest line, which would hide a refusal behind whatever came next. */
function pointOutRefusals(state: DeskState, before: DeskState): void {
  const [first, ...rest] = newlyRefused(state, before);
  if (!first) return;
  const more = rest.length > 0 ? ` Nor did ${rest.length} more: see History.` : '';
  useTable.setState({ notice: `Didn’t count: ${first.text} ${first.refusal}${more}` });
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
desk.store.subscribe(pointOutRefusals);
followMembership();
