import { TABLE_LIMITS } from '../formats/messages.ts';
import type { Journal } from '../journal/journal.ts';
import { sum } from '../rules/notation.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { sizeOf } from './journalText.ts';
import type { Seat } from './ledger.ts';
import type { Room } from './room.ts';

/** A tenth of what an entry may have, so that no journal can leave a writer without a next number. */
const HIGHEST_SEQ = 100_000_000;

export function writersIn(journal: Journal): number {
  return Object.keys(journal.seen).length;
}

/** Why a journal that a device offers whole is not worth looking into. */
export function whyOutsize(journal: Journal): Refusal | undefined {
  const isOutsize =
    sizeOf(journal) > TABLE_LIMITS.journalText ||
    writersIn(journal) > TABLE_LIMITS.writers ||
    Object.values(journal.seen).some((seq) => seq > HIGHEST_SEQ);
  return isOutsize
    ? refuse('That character’s history is too large for a table. Export them, and import the file to start a new one.')
    : undefined;
}

/** Why these seats can't be saved as they now are. What doesn't grow always fits. */
export function whyTooBulky(room: Room, changed: Seat[]): Refusal | undefined {
  const before = [...room.seats.values()];
  const after = [...before.filter(({ id }) => !changed.some((seat) => seat.id === id)), ...changed];
  const outgrows = (limit: number, isCounted: (seat: Seat) => boolean): boolean => {
    const total = (seats: Seat[]): number => sum(seats.filter(isCounted).map(({ journal }) => sizeOf(journal)));
    return total(after) > Math.max(limit, total(before));
  };
  const owners = new Set(changed.flatMap(({ owner }) => owner ?? []));
  if ([...owners].some((owner) => outgrows(TABLE_LIMITS.playerText, (seat) => seat.owner === owner)))
    return refuse('One player’s characters hold too much text for a table. Take one of them off it.');
  if (outgrows(TABLE_LIMITS.tableText, () => true))
    return refuse('This table’s characters hold too much text. The GM can take some off it.');
  return changed.map(({ journal }) => whyOutsize(journal)).find(Boolean);
}
