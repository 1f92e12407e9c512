import type { TableView } from '../formats/messages.ts';
import { differencesBetween } from '../rules/differences.ts';
import { doubtAbout } from './claims.ts';
import type { Member } from './tableDatabase.ts';
import type { Room } from './room.ts';

const DIFFERENCES_SHOWN = 20;

/** What this member may know of the table itself. */
export function viewFor(room: Room, member: Member): TableView {
  const { code, rules, claims } = room.table;
  const isGm = member.role === 'gm';
  const owners = Object.fromEntries([...room.seats.values()].map(({ id, owner }) => [id, owner]));
  const players = room.players.map(({ id, name, lastSeen }) => ({
    member: id,
    name,
    lastSeen,
    live: room.devicesOf(id).length > 0,
  }));
  const restores = [...room.restores].flatMap(([id, { journal }]) => {
    const seat = room.seats.get(id);
    if (!seat || !(isGm || seat.owner === member.id)) return [];
    return {
      id,
      mark: journal.mark,
      differences: differencesBetween(seat.journal.character, journal.character).slice(0, DIFFERENCES_SHOWN),
    };
  });
  const shared = { code, rules, owners, players, restores };
  if (!isGm) return { ...shared, claims: claims.filter((claim) => claim.member === member.id) };
  return {
    ...shared,
    claims: claims.map((claim) => ({ ...claim, doubt: doubtAbout(room, claim) })),
    addresses: room.context.addresses(),
  };
}
