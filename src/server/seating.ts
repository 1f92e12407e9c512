import { type Claim, TABLE_LIMITS } from '../formats/messages.ts';
import { holdsCampaign, holdsCharacter, type Journal } from '../journal/journal.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { isLiving } from '../rules/status.ts';
import { nameOf } from '../rules/words.ts';
import { doubtAbout, haveOneName, isAtTheTable, playerIn } from './claims.ts';
import type { Seat } from './tableDatabase.ts';
import { asPlayersOwn } from './playersCopy.ts';
import { restore, whyUnusable } from './restoring.ts';
import type { CharacterSeat, Device, Room } from './room.ts';
import { holds } from './visibility.ts';

// Who sits where: characters arriving and leaving, and whose each one is.

const NO_SEAT = refuse('That character isn’t at this table.');

function dropClaims(room: Room, isSettled: (claim: Claim) => boolean): void {
  room.saveTable({ claims: room.table.claims.filter((claim) => !isSettled(claim)) });
}

export function claim(room: Room, { member }: Device, id: string): Refusal | undefined {
  const seat = room.character(id);
  if (!seat) return NO_SEAT;
  if (holds(member, seat)) return undefined;
  // One at a time, so that a wrong tap is replaced, and isn't approved along with the right one.
  room.saveTable({
    claims: [...room.table.claims.filter((other) => other.member !== member.id), { id, member: member.id }],
  });
  return undefined;
}

export function withdrawClaim(room: Room, { member }: Device): void {
  dropClaims(room, (asked) => asked.member === member.id);
}

export function setName(room: Room, { member }: Device, name: string): void {
  room.context.database.nameMember(room.table.id, member.id, name.trim());
  room.readPlayers();
  room.showView();
}

function whyNoRoom(room: Room, { member }: Device): string | undefined {
  if (room.seats.size >= TABLE_LIMITS.seats)
    return `A table seats up to ${TABLE_LIMITS.seats} characters, counting the bench and the bin.`;
  if (room.seatsOf(member.id).length >= TABLE_LIMITS.seatsPerPlayer)
    return `A player can seat up to ${TABLE_LIMITS.seatsPerPlayer} characters.`;
  return undefined;
}

/** A successor or a replacement that the GM makes goes to the same player, unless that was a device of some other evening. */
function heirTo(room: Room, predecessor: string | undefined): string | null {
  const player = playerIn(room, room.seats.get(predecessor ?? '')?.owner);
  return player && isAtTheTable(room, player) ? player.id : null;
}

export function bring(
  room: Room,
  device: Device,
  { id, journal, follows }: { id: string; journal: Journal; follows?: string },
): Refusal | void {
  const { member } = device;
  const seated = room.seats.get(id);
  if (seated && holds(member, seated)) return restore(room, device, seated, journal);
  if (member.role !== 'gm' && [journal, seated?.journal].some((one) => one && holdsCampaign(one)))
    return device.send({ type: 'unseat', id, turnedDown: 'Only the GM brings scenes to a table.' });
  if (seated) claim(room, device, id);
  const seat =
    member.role === 'gm'
      ? { id, owner: holdsCharacter(journal) ? heirTo(room, follows) : null, journal }
      : { id, owner: member.id, journal: asPlayersOwn(journal) };
  const turnedDown = seated
    ? `${nameOf(seated.journal.character)} is already at this table. The GM has been asked to give them to you.`
    : (whyNoRoom(room, device) ?? (whyUnusable(journal) ?? room.saveSeat(seat))?.refused);
  if (turnedDown) return device.send({ type: 'unseat', id, turnedDown });
  room.showView();
  room.showJournal(seat);
}

/** Takes characters off the table. Every device that held them keeps them. */
export function release(room: Room, seats: Seat[]): void {
  for (const seat of seats) {
    room.context.database.releaseSeat(room.table.id, seat.id);
    room.dropSeat(seat.id);
    room.restores.delete(seat.id);
    room.tell((visible) => visible.wholeOf(seat) && { type: 'unseat', id: seat.id });
  }
  room.showSceneIfChanged();
  dropClaims(room, ({ id }) => !room.seats.has(id));
}

function forgetPlayer(room: Room, member: string): void {
  room.context.database.removeMember(room.table.id, member);
  room.readPlayers();
}

export function hand(room: Room, handed: Claim[]): Refusal | undefined {
  if (handed.some(({ id }) => !room.character(id))) return NO_SEAT;
  if (handed.some(({ member }) => !playerIn(room, member))) return refuse('That player has left the table.');

  const moves = room.characters.flatMap((seat): [CharacterSeat, string][] => {
    const to = handed.findLast(({ id }) => id === seat.id)?.member;
    return to === undefined || to === seat.owner ? [] : [[seat, to]];
  });
  room.setOwners(moves);
  dropClaims(room, (asked) => handed.some(({ id }) => id === asked.id));
  for (const [seat] of moves)
    for (const device of room.devicesOf(seat.owner)) device.send({ type: 'unseat', id: seat.id });
  // The dead first, since a waiting player is taken to the last sheet that arrives.
  for (const [seat, owner] of moves.toSorted(
    ([one], [other]) => Number(isLiving(one.journal.character)) - Number(isLiving(other.journal.character)),
  ))
    room.showJournal({ ...seat, owner });
  return undefined;
}

/** A player who is back under their own name gets all their characters, and their old device is forgotten. */
export function approve(room: Room, { claims, reviewed }: { claims: Claim[]; reviewed: boolean }): Refusal | undefined {
  const standing = room.table.claims.filter((asked) =>
    claims.some(({ id, member }) => id === asked.id && member === asked.member),
  );
  const granted = standing.filter((asked) => reviewed || doubtAbout(room, asked) === undefined);
  const formerOwners = granted.flatMap(({ id, member }) => {
    const [asker, owner] = [playerIn(room, member), playerIn(room, room.seats.get(id)?.owner)];
    if (!asker || !owner || room.devicesOf(owner.id).length > 0) return [];
    return { asker, owner, isSamePlayer: haveOneName(asker, owner) };
  });
  const theirOthers = formerOwners.flatMap(({ asker, owner, isSamePlayer }) =>
    isSamePlayer ? room.seatsOf(owner.id).map(({ id }) => ({ id, member: asker.id })) : [],
  );
  const refusal = hand(room, [...theirOthers, ...granted]);
  if (refusal) return refusal;

  for (const { owner, isSamePlayer } of formerOwners)
    if (room.seatsOf(owner.id).length === 0 && (isSamePlayer || !isAtTheTable(room, owner)))
      forgetPlayer(room, owner.id);
  dropClaims(room, ({ member }) => !playerIn(room, member));
  return granted.length < claims.length
    ? refuse('A request was withdrawn or now needs a second look, so it wasn’t approved.')
    : undefined;
}

export function turnAway(room: Room, { id, member }: Claim): void {
  dropClaims(room, (asked) => asked.id === id && asked.member === member);
  for (const device of room.devicesOf(member))
    device.send({ type: 'notice', text: 'The GM didn’t give you that character.' });
}

/** The player's characters stay at the table, for the GM to hand on or take off. */
export function removePlayer(room: Room, member: string, reason: string): Refusal | undefined {
  if (!playerIn(room, member)) return refuse('That player has already left.');
  room.setOwners(room.seatsOf(member).map((seat) => [seat, null]));
  forgetPlayer(room, member);
  room.dismiss(room.devicesOf(member), reason);
  dropClaims(room, (asked) => asked.member === member);
  return undefined;
}
