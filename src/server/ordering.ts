import { TABLE_LIMITS } from '../formats/messages.ts';
import { append } from '../journal/append.ts';
import { type Author, type Change, type Entry, idOf, isSwitch, type Post } from '../journal/entry.ts';
import { hasSeen, type Journal } from '../journal/journal.ts';
import { NOT_YOURS, PLAYERS_CHOICE, isPlayersChoice } from '../journal/permissions.ts';
import { nameOf } from '../rules/notation.ts';
import { clamp } from '../rules/limits.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';
import { whyTooBulky, writersIn } from './bulk.ts';
import type { Member, Seat } from './ledger.ts';
import { type Device, holds, type Room } from './room.ts';
import { sealOf } from './secrets.ts';
import { gmWriters } from './vouching.ts';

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

function publish(room: Room, growths: Growth[]): Refusal | undefined {
  const seats = growths.map(({ seat }) => seat);
  const tooBulky = whyTooBulky(room, seats);
  if (tooBulky) return tooBulky;
  room.saveSeats(seats);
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
  return undefined;
}

export function takeEntries(room: Room, { member }: Device, { now, posts }: Posts): Refusal | undefined {
  const growths = new Map<string, Growth>();
  const barred = member.role === 'player' ? gmWriters(room) : undefined;
  let refusal: Refusal | undefined;
  for (const post of posts) {
    const growth = growths.get(post.id);
    const seat = growth?.seat ?? room.seats.get(post.id);
    if (!seat) continue;
    if (!holds(member, seat) || barred?.has(post.entry.writer)) {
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
  return publish(room, [...growths.values()]) ?? refusal;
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

/** Why the gift didn't count, if it didn't. The GM sends one by undoing or redoing the line that paid for a player's. */
function takeGift(room: Room, device: Device, post: Post, now: number): string | undefined {
  const { member } = device;
  const seat = room.seats.get(post.id);
  if (!seat) return 'That character has left the table.';
  if (post.entry.seq !== 1 || (member.role === 'player' && gmWriters(room).has(post.entry.writer)))
    return NOT_YOURS.refused;
  if (hasSeen(seat.journal, post.entry)) return whyNotCounted(seat.journal, member, post.entry);
  // The other half is kept for the character's own player.
  if (writersIn(seat.journal) >= TABLE_LIMITS.writers / 2) return 'That character can take no more at a table.';
  const vouched = vouchFor(room, device, post);
  if (isRefusal(vouched)) return vouched.refused;
  const by: Author = member.role === 'gm' ? { role: 'gm' } : { role: 'ally', member: member.id, name: vouched.name };
  const entry = stamp(room, { id: seat.id, entry: { ...post.entry, action: vouched.action } }, by, now);
  const journal = append(seat.journal, entry);
  // A refused undo isn't kept, so that it can't be used to flood a history; its reason could quote that history.
  if (journal.lines.at(-1)?.refusal !== undefined && isSwitch(entry.action))
    return `It couldn’t be ${entry.action.type}ne on their sheet.`;
  const growth = { seat: { ...seat, journal }, from: seat.journal.mark, entries: [entry], overruled: false };
  return publish(room, [growth])?.refused ?? whyNotCounted(journal, member, entry);
}

/** A giver is told about their own line and no other. */
function whyNotCounted({ lines, character }: Journal, member: Member, gift: Entry): string | undefined {
  const { by, refusal } = lines.findLast((line) => idOf(line) === idOf(gift)) ?? {};
  return refusal && by?.role === 'ally' && by.member === member.id ? `${nameOf(character)}: ${refusal}` : undefined;
}

export function takeGifts(room: Room, device: Device, { now, posts }: Posts): void {
  for (const post of posts)
    device.send({ type: 'gifted', writer: post.entry.writer, refusal: takeGift(room, device, post, now) });
}
