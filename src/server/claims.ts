import type { Claim, Doubt } from '../formats/messages.ts';
import { EVENING_MS } from '../journal/recap.ts';
import type { Member } from './tableDatabase.ts';
import type { Room } from './room.ts';

// Telling a player who is back on a new device from one who asks for somebody else's character.

export function playerIn(room: Room, id: string | null | undefined): Member | undefined {
  return room.players.find((player) => player.id === id);
}

/** Connected, or seen lately enough that their device may only be asleep. */
export function isAtTheTable(room: Room, player: Member): boolean {
  const { now, started } = room.context;
  return room.devicesOf(player.id).length > 0 || player.lastSeen >= Math.max(started, now() - EVENING_MS);
}

export function haveOneName(one: Member, other: Member): boolean {
  return one.name !== '' && one.name.localeCompare(other.name, undefined, { sensitivity: 'base' }) === 0;
}

/** Why this claim must not be approved along with the rest. */
export function doubtAbout(room: Room, claim: Claim): Doubt | undefined {
  if (room.table.claims.some(({ id, member }) => id === claim.id && member !== claim.member)) return 'contested';
  const [asker, owner] = [playerIn(room, claim.member), playerIn(room, room.seats.get(claim.id)?.owner)];
  if (!asker || !owner) return undefined;
  if (room.devicesOf(owner.id).length > 0) return 'connected';
  if (room.seatsOf(asker.id).length > 0) return 'taken';
  if (asker.name !== '' && owner.name !== '') return haveOneName(asker, owner) ? undefined : 'taken';
  return isAtTheTable(room, owner) ? 'taken' : undefined;
}
