import type { TableView } from '../formats/messages.ts';
import { holdsCharacter } from '../journal/journal.ts';
import { differencesBetween } from '../rules/differences.ts';
import { doubtAbout } from './claims.ts';
import type { Room } from './room.ts';
import type { Member, Seat } from './tableDatabase.ts';

const DIFFERENCES_SHOWN = 20;

/** A player holds their own characters. The GM holds everything, and nobody else holds a campaign. */
export function holds(member: Member, seat: Seat): boolean {
  return member.role === 'gm' || (member.role === 'player' && seat.owner === member.id && holdsCharacter(seat.journal));
}

export interface Visible {
  /** Whether they may have its journal: every line, note and number. */
  wholeOf(seat: Seat): boolean;
  table(): TableView;
  /** Whether they get a summary of each character and the shown part of the scene, in place of the journals. */
  summaries: boolean;
}

/** The one place that decides what a member may see. Every message that tells of the table is built from it. */
export function visibleTo(room: Room, member: Member): Visible {
  return {
    wholeOf: (seat) => holds(member, seat),
    table: () => tableFor(room, member),
    summaries: member.role !== 'gm',
  };
}

function tableFor(room: Room, member: Member): TableView {
  const { id: table, code, rules, kit, claims, showSecret } = room.table;
  const owners = Object.fromEntries(room.characters.map(({ id, owner }) => [id, owner]));
  // The code would let whoever has the TV's link join as a player.
  if (member.role === 'watcher') return { code: '', rules, owners, players: [], claims: [], restores: [] };
  const players = room.players.map(({ id, name, lastSeen }) => ({
    member: id,
    name,
    lastSeen,
    live: room.devicesOf(id).length > 0,
  }));
  const restores = [...room.restores].flatMap(([id, { journal }]) => {
    const seat = room.character(id);
    if (!seat || !holds(member, seat) || !holdsCharacter(journal)) return [];
    const differences = differencesBetween(seat.journal.character, journal.character).slice(0, DIFFERENCES_SHOWN);
    return { id, mark: journal.mark, differences };
  });
  const shared = { code, rules, kit, owners, players, restores };
  if (member.role === 'player') return { ...shared, claims: claims.filter((claim) => claim.member === member.id) };
  return {
    ...shared,
    claims: claims.map((claim) => ({ ...claim, doubt: doubtAbout(room, claim) })),
    showKey: `${table}-${showSecret}`,
    addresses: room.context.addresses(),
  };
}
