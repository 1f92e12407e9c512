import { TABLE_LIMITS } from '../formats/messages.ts';
import { sum } from '../rules/numbers.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import type { TableDatabase, StoredSeat } from './tableDatabase.ts';
import type { Room } from './room.ts';

/** Ten characters with full histories. */
const ORDINARY_TABLE_TEXT = 600_000;

/** The last fifth of the disk limit is kept for ordinary tables that are already being played. */
export function isNearlyFull(database: TableDatabase): boolean {
  return database.sqlite.fullness > 0.8;
}

/** What one character takes up, in characters of JSON. */
export interface Size {
  id: string;
  owner: string | null;
  size: number;
}

export function sizeOf({ id, owner, stored }: StoredSeat): Size {
  return { id, owner, size: stored.journal + stored.entries };
}

/**
 * Why these characters can't grow to these sizes. What doesn't grow always fits, and a full table still takes play, so
 * that one player can fill only their own share.
 */
export function whyOverQuota(room: Room, changed: Size[], isPlay: boolean): Refusal | undefined {
  const before = Array.from(room.seats.values(), sizeOf);
  const after = [...before.filter(({ id }) => !changed.some((seat) => seat.id === id)), ...changed];
  const outgrows = (limit: number, isCounted: (seat: Size) => boolean): boolean => {
    const total = (sizes: Size[]): number => sum(sizes.filter(isCounted).map(({ size }) => size));
    return total(after) > Math.max(limit, total(before));
  };
  if (changed.some(({ owner }) => owner !== null && outgrows(TABLE_LIMITS.playerText, (seat) => seat.owner === owner)))
    return refuse('One player’s characters hold too much text for a table. The GM can take one of them off it.');
  if (outgrows(ORDINARY_TABLE_TEXT, () => true) && isNearlyFull(room.context.database))
    return refuse('This server is nearly full, so large tables can’t grow. The GM can take characters off this one.');
  if (outgrows(TABLE_LIMITS.tableText * (isPlay ? 2 : 1), () => true))
    return refuse('This table’s characters hold too much text. The GM can take some off it.');
  return undefined;
}
