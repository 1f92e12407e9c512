import { append } from '../journal/append.ts';
import { type Author, type Change, type Entry, isSwitch, type Post } from '../journal/entry.ts';
import { hasSeen, type Journal } from '../journal/journal.ts';
import { NOT_YOURS, PLAYERS_CHOICE, isPlayersChoice } from '../journal/permissions.ts';
import { nameOf } from '../rules/notation.ts';
import { clamp } from '../rules/limits.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';
import type { Seat } from './ledger.ts';
import { type Device, holds, type Room } from './room.ts';
import { sealOf } from './secrets.ts';

// The server's main job: stamp each entry's author, append it, commit, and only then tell anyone.

interface Posts {
  now: number;
  posts: Post[];
}

interface Growth {
  seat: Seat;
  from: number;
  entries: Entry[];
  /** The server refused an entry for a reason that devices can't work out again. */
  overruled: boolean;
}

/** Whatever the device claimed about the author is dropped, and its clock's error is taken out of the time. */
function stamp(room: Room, { id, entry }: Post, by: Author, deviceNow: number): Entry {
  const now = room.premises.now();
  const { writer, seq, batch, action } = entry;
  const stamped = { writer, seq, at: clamp(entry.at + now - deviceNow, 0, now), by, batch, action };
  return by.role === 'player' ? stamped : { ...stamped, seal: sealOf(room.table.secret, id, stamped) };
}

function publish(room: Room, growths: Growth[]): void {
  room.saveSeats(growths.map(({ seat }) => seat));
  room.tell((member) => {
    const held = growths.filter(({ seat, overruled }) => !overruled && holds(member, seat));
    return (
      held.length > 0 && {
        type: 'entries',
        sheets: held.map(({ seat, from, entries }) => ({ id: seat.id, from, entries })),
      }
    );
  });
  for (const { seat, overruled } of growths) if (overruled) room.showJournal(seat);
}

/** Taking the GM's next sequence number would make the GM's real entry look like a repeat. */
function isGmWriter(journal: Journal, writer: string): boolean {
  return journal.lines.some((line) => line.writer === writer && line.by?.role === 'gm');
}

export function takeEntries(room: Room, { member }: Device, { now, posts }: Posts): Refusal | undefined {
  const growths = new Map<string, Growth>();
  let refusal: Refusal | undefined;
  for (const post of posts) {
    const growth = growths.get(post.id);
    const seat = growth?.seat ?? room.seats.get(post.id);
    if (!seat) continue;
    if (!holds(member, seat) || (member.role === 'player' && isGmWriter(seat.journal, post.entry.writer))) {
      refusal = NOT_YOURS;
      continue;
    }
    const entry = stamp(room, post, { role: member.role }, now);
    const overruled = member.role === 'gm' && isPlayersChoice(entry.action) && room.devicesOf(seat.owner).length > 0;
    const journal = append(seat.journal, entry, overruled ? PLAYERS_CHOICE.refused : undefined);
    if (journal === seat.journal) continue;
    growths.set(seat.id, {
      seat: { ...seat, journal },
      from: growth?.from ?? seat.journal.mark,
      entries: [...(growth?.entries ?? []), entry],
      overruled: overruled || (growth?.overruled ?? false),
    });
  }
  publish(room, [...growths.values()]);
  return refusal;
}

/** A boon or boost must have been paid for on one of the giver's own sheets, and is named after that sheet. */
function vouchFor(room: Room, { member }: Device, { id, entry }: Post): { name: string; action: Change } | Refusal {
  const { action } = entry;
  if (isSwitch(action)) return { name: '', action };
  if (action.type !== 'boon' && action.type !== 'boost') return NOT_YOURS;
  const payment = action.type === 'boon' ? 'giveBoon' : 'useCard';
  const giver = room
    .seatsOf(member.id)
    .find(({ journal }) =>
      journal.lines.some(
        (line) =>
          line.batch === entry.writer &&
          line.refusal === undefined &&
          line.action.type === payment &&
          line.action.ally?.id === id,
      ),
    );
  if (!giver) return refuse('The action that pays for it didn’t count.');
  const name = nameOf(giver.journal.character);
  return { name, action: { ...action, from: name } };
}

function takeGift(room: Room, device: Device, post: Post, now: number): string | undefined {
  const seat = room.seats.get(post.id);
  if (!seat) return 'That character has left the table.';
  if (post.entry.seq !== 1) return NOT_YOURS.refused;
  if (hasSeen(seat.journal, post.entry)) return undefined;
  const vouched = vouchFor(room, device, post);
  if (isRefusal(vouched)) return vouched.refused;
  const by: Author = { role: 'ally', member: device.member.id, name: vouched.name };
  const entry = stamp(room, { id: seat.id, entry: { ...post.entry, action: vouched.action } }, by, now);
  const journal = append(seat.journal, entry);
  const refusal = journal.lines.at(-1)?.refusal;
  // A refused undo isn't kept, so that it can't be used to flood a history; its reason could quote that history.
  if (refusal !== undefined && isSwitch(entry.action)) return `It couldn’t be ${entry.action.type}ne on their sheet.`;
  publish(room, [{ seat: { ...seat, journal }, from: seat.journal.mark, entries: [entry], overruled: false }]);
  return refusal && `${nameOf(journal.character)}: ${refusal}`;
}

export function takeGifts(room: Room, device: Device, { now, posts }: Posts): void {
  for (const post of posts)
    device.send({ type: 'gifted', writer: post.entry.writer, refusal: takeGift(room, device, post, now) });
}
