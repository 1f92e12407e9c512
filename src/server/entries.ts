import { appendIfAllowed, replaceLines } from '../journal/append.ts';
import { type Entry, idOf, isSwitch, type AddressedEntry, targetOf } from '../journal/entry.ts';
import { hasSeen, holdsCharacter, nextSeq, type Journal } from '../journal/journal.ts';
import { isPlayersChoice, NOT_YOURS, PLAYERS_CHOICE } from '../journal/permissions.ts';
import { clamp } from '../rules/numbers.ts';
import { isRefusal, type Refusal } from '../rules/refusal.ts';
import { Changes } from './changes.ts';
import { allyHelpedBy, helpAlly } from './allies.ts';
import type { Enrolled, Member, StoredSeat } from './tableDatabase.ts';
import type { Device, Room } from './room.ts';
import { withinTimeLimit } from './timeLimit.ts';
import { judgeRoll, judgeWaitingRolls } from './verdicts.ts';
import { holds } from './visibility.ts';

// The server's main job: stamp each entry's author, append it, commit, and only then tell anyone.

/** What the server alone can know against an entry: that the player is here to choose, or that a teammate can't take a boon or boost. */
function overrule(
  changes: Changes,
  member: Member,
  seat: StoredSeat,
  journal: Journal,
  entry: Entry,
): Refusal | undefined {
  if (member.role === 'gm') {
    const isTheirs = isPlayersChoice(entry.action, targetOf(entry.action, journal.lines));
    return isTheirs && changes.room.devicesOf(seat.owner).length > 0 ? PLAYERS_CHOICE : undefined;
  }
  const paysForAlly = allyHelpedBy(entry, journal) !== undefined && !isRefusal(appendIfAllowed(journal, entry));
  return paysForAlly && holdsCharacter(journal)
    ? helpAlly(changes, member, { id: seat.id, journal }, entry)
    : undefined;
}

/**
 * After the server has lost lines, a player's device may hand back some of the GM's, which then count as that player's.
 * The GM's own word for one of them puts it right.
 */
function reclaim(room: Room, entries: AddressedEntry[]): void {
  for (const seat of room.seats.values()) {
    const repeats = entries.filter(({ id, entry }) => id === seat.id && hasSeen(seat.journal, entry));
    if (repeats.length === 0) continue;
    const whole = room.wholeJournal(seat);
    const standIns = repeats.flatMap(({ entry }) => {
      const standIn = whole.lines.find((line) => idOf(line) === idOf(entry));
      return standIn?.by?.role === 'player' ? [{ ...entry, at: standIn.at }] : [];
    });
    const journal = standIns.length > 0 && withinTimeLimit(() => replaceLines(whole, standIns));
    if (journal && !room.saveSeat({ ...seat, journal })) room.showJournal({ ...seat, journal });
  }
}

export function takeEntries(
  room: Room,
  device: Device,
  member: Enrolled,
  { now, entries }: { now: number; entries: AddressedEntry[] },
): Refusal | undefined {
  const serverNow = room.context.now();
  // Whatever the device claimed about the author is dropped, and its clock's error is taken out of the time.
  const stamped = entries.map(({ id, entry: { writer, seq, at, batch, action } }) => ({
    id,
    entry: { writer, seq, at: clamp(at + serverNow - now, 0, serverNow), by: { role: member.role }, batch, action },
  }));
  let refusal: Refusal | undefined;

  if (member.role === 'gm') reclaim(room, stamped);

  const changes = new Changes(room);
  for (const { id, entry } of stamped) {
    if (changes.isOutOfTime) break;
    const seat = room.seats.get(id);
    if (seat && !holds(member, seat)) refusal = NOT_YOURS;
    if (!seat || !holds(member, seat)) continue;
    if (isSwitch(entry.action)) changes.loadHistory(seat);
    const journal = changes.journalFor(seat, entry.writer);
    if (entry.seq === nextSeq(journal, entry.writer))
      changes.append(seat, { refusal: overrule(changes, member, seat, journal, entry)?.refused, ...entry });
    // Straight away, since the player's next entry may be another roll. The GM's device gives its own.
    if (member.role === 'player') judgeRoll(changes, seat);
  }
  const plan = changes.plan();
  if (plan === undefined || isRefusal(plan)) return plan ?? judgeWaitingRolls(room) ?? refusal;
  room.context.commits.add(room, {
    write: () => plan.write(),
    apply(seats) {
      plan.apply(seats);
      const notice = judgeWaitingRolls(room) ?? refusal;
      if (notice) device.send({ type: 'notice', text: notice.refused });
    },
    fail: (error) => room.showFault(device, error),
  });
  // A long write is made on the sender's own time, which the rate limit counts.
  if (!plan.isSmall) room.context.commits.finish(room);
  return undefined;
}
