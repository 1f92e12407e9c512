import { type Journal, nextMark } from '../journal/journal.ts';
import { covers, extend } from '../journal/merge.ts';
import { summarise } from '../journal/summary.ts';
import { nameOf } from '../rules/notation.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { whyOutsize, whyTooBulky } from './bulk.ts';
import type { Seat } from './ledger.ts';
import { type Device, holds, type Room } from './room.ts';
import { newId } from './secrets.ts';
import { crossesGm, vouched } from './vouching.ts';

// Bringing a device and the server back into step, whichever of them is behind.

/** An honest player meets this at a new table, which can't check the old one's seals. */
const CROSSES_GM = refuse(
  'This device’s copy of the sheet changes what the GM did, so the table didn’t take it. ' +
    'To use it, ask the GM to take the character off the table, and then bring them again.',
);

/** Sends each journal that the device should hold and doesn't have at the server's mark. */
export function check(room: Room, device: Device, marks: { id: string; mark: number | null }[]): void {
  const { member } = device;
  const seats = [...room.seats.values()];
  room.showView([device]);
  if (member.role === 'player')
    device.send({ type: 'summaries', summaries: seats.map(({ id, journal }) => summarise(id, journal)) });
  for (const seat of seats.filter((held) => holds(member, held))) {
    const { id, journal } = seat;
    if (marks.find((mark) => mark.id === id)?.mark !== journal.mark) device.send({ type: 'journal', id, journal });
  }
  const missing: string[] = [];
  for (const { id } of marks) {
    const seat = room.seats.get(id);
    if (seat ? !holds(member, seat) : room.premises.ledger.wasReleased(room.table.id, id))
      device.send({ type: 'unseat', id });
    else if (!seat) missing.push(id);
  }
  device.send({ type: 'checked', missing });
}

/** Merges in what a device has and the server lacks. If they can't merge, the device is left to keep its own as a copy. */
export function restore(room: Room, device: Device, seat: Seat, offered: Journal): Refusal | void {
  const showOurs = (): void => device.send({ type: 'journal', id: seat.id, journal: seat.journal });
  if (covers(seat.journal, offered)) return showOurs();
  const outsize = whyOutsize(offered);
  if (outsize) return outsize;
  const byPlayer = device.member.role === 'player';
  const theirs = vouched(room, device.member, seat.id, offered);
  const appended = extend(seat.journal, theirs);
  if (byPlayer && crossesGm(room, seat.journal, theirs, !appended)) return CROSSES_GM;
  const replacement = appended ? undefined : extend(theirs, seat.journal);
  // A fresh mark makes every holder take a replacement, whatever mark the device gave it.
  const journal = appended ?? (replacement && { ...replacement, mark: nextMark(replacement.mark, newId()) });
  if (!journal) return showOurs();
  const tooBulky = whyTooBulky(room, [{ ...seat, journal }]);
  if (tooBulky) return tooBulky;

  room.saveSeats([{ ...seat, journal }]);
  room.showJournal({ ...seat, journal });
  if (replacement && byPlayer && JSON.stringify(journal.character) !== JSON.stringify(seat.journal.character)) {
    const text = `${nameOf(journal.character)}’s sheet was restored from the player’s device, which was far ahead of the server.`;
    room.tell((member) => member.role === 'gm' && { type: 'notice', text });
  }
}
