import { type Claim, TABLE_LIMITS } from '../formats/messages.ts';
import type { Journal } from '../journal/journal.ts';
import { nameOf } from '../rules/notation.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { whyTooBulky } from './bulk.ts';
import type { Seat } from './ledger.ts';
import { restore } from './restoring.ts';
import { type Device, holds, type Room } from './room.ts';
import { vouched } from './vouching.ts';

// Who sits where: characters arriving and leaving, and whose each one is.

const NO_SEAT = refuse('That character isn’t at this table.');

function dropClaims(room: Room, isSettled: (claim: Claim) => boolean): void {
  room.saveTable({ claims: room.table.claims.filter((claim) => !isSettled(claim)) });
}

export function claim(room: Room, { member }: Device, id: string): Refusal | undefined {
  const seat = room.seats.get(id);
  if (!seat) return NO_SEAT;
  if (holds(member, seat)) return undefined;
  // One at a time, so that a wrong tap is replaced, and isn't approved along with the right one.
  room.saveTable({
    claims: [...room.table.claims.filter((other) => other.member !== member.id), { id, member: member.id }],
  });
  return undefined;
}

function whyNoRoom(room: Room, { member }: Device): string | undefined {
  if (room.seats.size >= TABLE_LIMITS.seats)
    return `A table seats up to ${TABLE_LIMITS.seats} characters, counting the bench and the bin.`;
  if (room.seatsOf(member.id).length >= TABLE_LIMITS.seatsPerPlayer)
    return `A player can seat up to ${TABLE_LIMITS.seatsPerPlayer} characters.`;
  return undefined;
}

/**
 * A successor or a replacement that the GM makes has the old character's seat number, and goes to the same player.
 * Anyone can bring a character with that number, so where two players have it the GM decides.
 */
function heirTo(room: Room, { character }: Journal): string | null {
  const predecessors = [...room.seats.values()].filter(({ journal }) => journal.character.seat === character.seat);
  const [owner = null, ...rivals] = new Set(predecessors.map((seat) => seat.owner));
  return rivals.length === 0 ? owner : null;
}

export function bring(room: Room, device: Device, id: string, journal: Journal): Refusal | void {
  const { member } = device;
  const seated = room.seats.get(id);
  if (seated && holds(member, seated)) return restore(room, device, seated, journal);
  if (seated) claim(room, device, id);
  const owner = member.role === 'player' ? member.id : heirTo(room, journal);
  const seat = { id, owner, journal: vouched(room, member, id, journal) };
  const turnedDown = seated
    ? `${nameOf(seated.journal.character)} is already at this table. The GM has been asked to give them to you.`
    : (whyNoRoom(room, device) ?? whyTooBulky(room, [seat])?.refused);
  if (turnedDown) return device.send({ type: 'unseat', id, turnedDown });

  room.saveSeats([seat]);
  room.showView();
  room.showJournal(seat);
}

/** Takes characters off the table. Every device that held them keeps them. */
export function release(room: Room, seats: Seat[]): void {
  for (const seat of seats) {
    room.premises.ledger.releaseSeat(room.table.id, seat.id);
    room.seats.delete(seat.id);
    room.tell((member) => holds(member, seat) && { type: 'unseat', id: seat.id });
  }
  dropClaims(room, ({ id }) => !room.seats.has(id));
}

/** An absent device whose last character another has claimed is the same player's old, wiped tablet. */
function forgetIfReplaced(room: Room, member: string): void {
  if (room.seatsOf(member).length === 0 && room.devicesOf(member).length === 0)
    room.premises.ledger.removeMember(room.table.id, member);
}

export function hand(room: Room, handed: Claim[]): Refusal | undefined {
  const players = room.players.map(({ id }) => id);
  if (handed.some(({ id }) => !room.seats.has(id))) return NO_SEAT;
  if (handed.some(({ member }) => !players.includes(member))) return refuse('That player has left the table.');
  const before = handed.flatMap(({ id }) => room.seats.get(id) ?? []);
  const after = before.map((seat, index) => ({ ...seat, owner: handed[index]?.member ?? null }));
  const granted = room.table.claims.filter((asked) =>
    handed.some(({ id, member }) => id === asked.id && member === asked.member),
  );
  room.saveSeats(after);
  for (const { id, owner } of before) {
    if (owner === null || owner === room.seats.get(id)?.owner) continue;
    for (const device of room.devicesOf(owner)) device.send({ type: 'unseat', id });
    if (granted.some((asked) => asked.id === id)) forgetIfReplaced(room, owner);
  }
  const left = room.players.map(({ id }) => id);
  dropClaims(room, (asked) => !left.includes(asked.member) || handed.some(({ id }) => id === asked.id));
  for (const { id } of handed) {
    const seat = room.seats.get(id);
    if (seat) room.showJournal(seat);
  }
  return undefined;
}

export function turnAway(room: Room, { id, member }: Claim): void {
  dropClaims(room, (asked) => asked.id === id && asked.member === member);
  for (const device of room.devicesOf(member))
    device.send({ type: 'notice', text: 'The GM didn’t give you that character.' });
}

/** The player's characters stay at the table, for the GM to hand on or take off. */
export function removePlayer(room: Room, member: string, reason: string): Refusal | undefined {
  if (!room.players.some(({ id }) => id === member)) return refuse('That player has already left.');
  room.saveSeats(room.seatsOf(member).map((seat) => ({ ...seat, owner: null })));
  room.premises.ledger.removeMember(room.table.id, member);
  room.dismiss(room.devicesOf(member), reason);
  dropClaims(room, (asked) => asked.member === member);
  return undefined;
}
