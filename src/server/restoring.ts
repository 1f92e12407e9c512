import { writeJournal } from '../formats/save.ts';
import { entriesSince } from '../journal/append.ts';
import { entryOf } from '../journal/entry.ts';
import { hasSeen, holdsCharacter, nextChecksum, type Journal } from '../journal/journal.ts';
import { canExtend, covers, extend, supersede } from '../journal/merge.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { same } from '../rules/same.ts';
import { Changes } from './changes.ts';
import { allyHelpedBy, helpAlly } from './allies.ts';
import type { Member, Seat, StoredSeat } from './tableDatabase.ts';
import { asPlayersOwn } from './playersCopy.ts';
import { whyOverQuota } from './quota.ts';
import { type Device, LINES_IN_MEMORY, type Room } from './room.ts';
import { newId } from './secrets.ts';
import { withinTimeLimit } from './timeLimit.ts';
import { judgeWaitingRolls } from './verdicts.ts';
import { holds } from './visibility.ts';

// Bringing a device and the server back into step, whichever of them is behind.

/** A tenth of what an entry may have, so that no journal can leave a writer without a next number. */
const HIGHEST_SEQ = 100_000_000;

export function whyUnusable(journal: Journal): Refusal | undefined {
  if (!Object.values(journal.seen).some((seq) => seq > HIGHEST_SEQ)) return undefined;
  return refuse(
    'That character’s history is too large for a table. Export them, and import the file to start a new one.',
  );
}

/**
 * A busy server reads a comparison late, after taps that are already on their way to that device. Reading a whole journal
 * for each would make it busier still.
 */
function catchUp(room: Room, device: Device, seat: Seat, from: number | null): void {
  const entries = from !== null && entriesSince(seat.journal, from, LINES_IN_MEMORY);
  if (!entries) return room.showJournal(seat, [device]);
  return room.tell(
    (visible) => visible.wholeOf(seat) && { type: 'entries', sheets: [{ id: seat.id, from, entries }] },
    [device],
  );
}

/** Brings up to date each journal that the device should hold and doesn't have with the server's checksum. */
export function compare(room: Room, device: Device, checksums: { id: string; mark: number | null }[]): void {
  const { member } = device;

  // The laptop's addresses can change with nothing to announce it.
  if (member.role === 'gm') room.showView([device]);
  const overQuota = judgeWaitingRolls(room);
  if (overQuota) device.send({ type: 'notice', text: overQuota.refused });
  room.showScene([device]);
  for (const seat of room.seats.values()) {
    const { id, journal } = seat;
    const waitsForGm = room.restores.get(id)?.device === device;
    const mark = checksums.find((held) => held.id === id)?.mark ?? null;
    if (!waitsForGm && mark !== journal.mark) catchUp(room, device, seat, mark);
  }
  const missing: string[] = [];
  for (const { id } of checksums) {
    const seat = room.seats.get(id);
    if (seat ? !holds(member, seat) : room.context.database.wasReleased(room.table.id, id))
      device.send({ type: 'unseat', id });
    else if (!seat) missing.push(id);
  }
  device.send({ type: 'compared', missing });
}

/** Boons and boosts that these lines paid for, and that the teammates' own devices haven't brought back. */
function helpAlliesAgain(changes: Changes, member: Member, id: string, journal: Journal, ours: Journal): void {
  if (!holdsCharacter(journal)) return;
  for (const line of journal.lines) {
    if (line.refusal === undefined && !hasSeen(ours, line) && allyHelpedBy(line, journal) !== undefined)
      helpAlly(changes, member, { id, journal }, entryOf(line));
  }
}

function replaceWith(room: Room, seat: Seat, journal: Journal): Refusal | undefined {
  // A fresh checksum makes every device take it, even if the sender copied the one that they hold.
  const replaced = { ...seat, journal: { ...journal, mark: nextChecksum(journal.mark, newId()) } };
  const overQuota = room.saveSeat(replaced);
  if (!overQuota) room.showJournal(replaced);
  return overQuota;
}

/** A device that has set its own copy aside offers the table's sheet back, having only counted the copy's lines as seen. */
function onlySkipsOwnLines({ character, lines, seen }: Journal, theirs: Journal): boolean {
  return (
    same(character, theirs.character) &&
    lines.every(({ by, writer }) => by?.role !== 'gm' || (theirs.seen[writer] ?? 0) <= (seen[writer] ?? 0))
  );
}

/** Merges in what a device has and the server lacks. If they can't merge, the device is left to keep its own as a copy. */
export function restore(room: Room, device: Device, seat: StoredSeat, offered: Journal): Refusal | void {
  const { member } = device;
  const ours = room.wholeJournal(seat);
  const showOurs = (): void => room.showJournal(room.seats.get(seat.id) ?? seat, [device]);
  if (covers(ours, offered)) return showOurs();
  const unusable = whyUnusable(offered);
  if (unusable) return unusable;

  const theirs = member.role === 'gm' ? offered : asPlayersOwn(offered, ours);
  if (canExtend(ours, theirs)) {
    const changes = new Changes(room);
    changes.loadHistory(seat);
    for (const line of theirs.lines) if (!changes.isOutOfTime) changes.append(seat, entryOf(line));
    helpAlliesAgain(changes, member, seat.id, changes.journalFor(seat, ''), ours);
    return changes.commit() ?? showOurs();
  }

  const replacement = withinTimeLimit(() => extend(theirs, ours));
  if (!replacement) return showOurs();
  if (member.role === 'gm') return replaceWith(room, seat, replacement);
  if (onlySkipsOwnLines(ours, replacement)) return replaceWith(room, seat, supersede(ours, replacement));
  const overQuota = whyOverQuota(room, [{ ...seat, size: writeJournal(theirs).length }], false);
  if (overQuota) return overQuota;
  room.restores.set(seat.id, { device, journal: theirs });
  return room.showView();
}

/** The GM's answer to a player's copy that was too far ahead to merge. */
export function judgeRestore(
  room: Room,
  { id, mark, accepted }: { id: string; mark: number; accepted: boolean },
): Refusal | void {
  const [waiting, seat] = [room.restores.get(id), room.seats.get(id)];
  if (waiting?.journal.mark !== mark || !seat) return refuse('That copy is no longer waiting.');
  room.restores.delete(id);
  room.showView();
  const ours = room.wholeJournal(seat);
  const replacement = accepted ? withinTimeLimit(() => extend(waiting.journal, ours)) : undefined;
  if (!replacement) return waiting.device.send({ type: 'restoreRefused', id, journal: ours });
  const changes = new Changes(room);
  helpAlliesAgain(changes, waiting.device.member, id, replacement, ours);
  return replaceWith(room, seat, replacement) ?? changes.commit();
}
