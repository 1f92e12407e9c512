import type { Entrance, ToServer } from '../formats/messages.ts';
import { counts, idOf, type Line } from '../journal/entry.ts';
import type { Summary } from '../journal/summary.ts';
import { isRefusal, type Refusal } from '../rules/refusal.ts';
import { same } from '../rules/same.ts';
import { nameOf } from '../rules/words.ts';
import { forgetParty, loadParty, saveParty } from '../storage/party.ts';
import { type Session, startSession } from '../table/session.ts';
import { enter, UNREACHABLE } from '../table/socket.ts';
import { usePreferences } from './preferences.ts';
import type { StoreState } from './state.ts';
import { store } from './store.ts';
import { isConnected, NO_TABLE, summariesOf, useTable } from './tableState.ts';

let current: { key: string; session: Session } | undefined;

function byId(summaries: Summary[]): Record<string, Summary> {
  return Object.fromEntries(summaries.map((summary) => [summary.id, summary]));
}

/** Tells the table what this player has asked to be called, if it doesn't know. */
export function sendPlayerName(): void {
  const name = usePreferences.getState().playerName.trim();
  const known = useTable.getState().view?.players.find(({ member }) => member === store.membership?.member);
  if (known && known.name !== name) current?.session.send({ type: 'setName', name });
}

function followMembership(): void {
  const { key, role, member = '' } = store.membership ?? {};
  if (key === current?.key) return;
  current?.session.end();
  current = undefined;
  useTable.setState({ ...NO_TABLE, summaries: byId(loadParty(store.environment.keys, member)) });
  if (key === undefined) return forgetParty(store.environment.keys);
  const session = startSession(
    key,
    store,
    {
      view(view) {
        const isFirst = useTable.getState().view === undefined;
        useTable.setState({ view });
        if (isFirst) sendPlayerName();
      },
      summaries(fresh) {
        useTable.setState(({ summaries }) => ({ summaries: { ...summaries, ...byId(fresh) } }));
        saveParty(store.environment.keys, member, summariesOf(useTable.getState()));
      },
      notice: (notice) => useTable.setState({ notice }),
      handed: (id) => role === 'player' && useTable.setState({ handed: id, notice: undefined }),
    },
    (connection) => !same(connection, useTable.getState().connection) && useTable.setState({ connection }),
  );
  current = { key, session };
}

/** This device's actions that seemed to count, until the server put somebody else's before them. */
function newlyRefused({ sheets, membership }: StoreState, before: StoreState): Line[] {
  return (membership?.seats ?? []).flatMap((id) => {
    const [now, then] = [sheets[id], before.sheets[id]];
    if (!now || !then?.pending || now === then) return [];
    return now.journal.lines.filter(
      (line) =>
        line.refusal !== undefined &&
        then.journal.lines.some((earlier) => idOf(earlier) === idOf(line) && counts(earlier)),
    );
  });
}

/** The result bar shows only the latest line, which would hide a refusal behind whatever came next. */
function pointOutRefusals(state: StoreState, before: StoreState): void {
  const [first, ...rest] = newlyRefused(state, before);
  if (!first) return;
  const more = rest.length > 0 ? ` Nor did ${rest.length} more: see History.` : '';
  useTable.setState({ notice: `Didn’t count: ${first.text} ${first.refusal}${more}` });
}

/** The sheet closes under the player's finger, so they must be told why. */
function pointOutBinning({ sheets, membership }: StoreState, before: StoreState): void {
  if (membership?.role !== 'player') return;
  for (const id of membership.seats) {
    const sheet = sheets[id];
    if (!sheet?.character.binned || before.sheets[id]?.character.binned !== false) continue;
    const line = sheet.journal.lines.findLast(({ action }) => action.type === 'bin' || action.type === 'swap');
    if (line?.by?.role !== 'gm') continue;
    const deed = line.action.type === 'swap' ? 'replaced it with an imported one' : 'deleted it';
    useTable.setState({
      notice: `${nameOf(sheet.character)}’s sheet is in the bin, because the GM ${deed}. You can restore it under Characters.`,
    });
  }
}

/** For what only makes sense live: unlike a tap on a sheet, it isn't kept for later. */
export function askTable(message: ToServer): Refusal | undefined {
  // A request names who asks, so a name that is still being typed goes first.
  if (message.type === 'claim') sendPlayerName();
  if (!isConnected(useTable.getState())) return UNREACHABLE;
  current?.session.send(message);
  return undefined;
}

/** Joins, starts or resumes a table, in place of any that this device was at. Its characters stay. */
export async function enterTable(entrance: Entrance): Promise<Refusal | undefined> {
  const admission = await enter(entrance);
  if (isRefusal(admission)) return admission;
  useTable.setState({ notice: undefined });
  if (admission.key !== store.membership?.key) store.setMembership({ ...admission, seats: [], arriving: [] });
  return undefined;
}

/** Connects whenever this browser is at a table, and tells the player what happens there to their sheets. */
export function followTable(): void {
  for (const listener of [followMembership, pointOutRefusals, pointOutBinning]) store.state.subscribe(listener);
  followMembership();
}
