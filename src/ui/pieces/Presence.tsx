import { type ReactNode, useEffect, useState } from 'react';
import type { Presence as PlayerPresence } from '../../formats/messages.ts';
import { isConnected, useTable } from '../../store/tableState.ts';
import { when } from '../controls/time.ts';
import { Dot } from './ConnectionStatus.tsx';

const MINUTE = 60_000;

function LastSeen({ at }: { at: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE / 4);
    return () => clearInterval(timer);
  }, []);
  const minutes = Math.floor((now - at) / MINUTE);
  if (minutes >= 60) return `last seen ${when(at)}`;
  return minutes < 1 ? 'last seen just now' : `last seen ${minutes} min ago`;
}

export function PlayerPresenceLabel({ player }: { player: PlayerPresence }): ReactNode {
  if (!useTable(isConnected)) return 'unknown while this device is offline';
  return (
    <>
      <Dot on={player.live} />
      {player.live ? 'live' : <LastSeen at={player.lastSeen} />}
    </>
  );
}

/** Whether this character's player is here. Nothing is claimed while this device is itself away. */
export function Presence({ id }: { id: string }): ReactNode {
  const known = useTable((state) => isConnected(state) && state.view?.owners[id] !== undefined);
  const player = useTable(({ view }) => view?.players.find(({ member }) => member === view.owners[id]));
  if (!known) return null;
  return (
    <span className="mr-2 font-normal text-soft">
      {player ? <PlayerPresenceLabel player={player} /> : 'no player yet'}
    </span>
  );
}
