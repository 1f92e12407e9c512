import { idOf, isSwitch, type Line } from '../journal/entry.ts';
import { hasSeen, type Journal } from '../journal/journal.ts';
import type { Member } from './ledger.ts';
import type { Room } from './room.ts';
import { sealOf } from './secrets.ts';

// How far to believe what a device says about who did what.

/**
 * From a player's device, a line is the player's own unless this table sealed it as somebody else's. The GM is
 * believed, and their word is sealed so that a player can hand it back.
 */
export function vouched(room: Room, { role }: Member, id: string, journal: Journal): Journal {
  const lines = journal.lines.map((line): Line => {
    if (line.by?.role === 'player') return line;
    const seal = sealOf(room.table.secret, id, line);
    return role === 'gm' || line.seal === seal
      ? { ...line, seal }
      : { ...line, by: { role: 'player' }, seal: undefined };
  });
  return { ...journal, lines };
}

/** Taking one of these writers' next numbers would make the GM's real entry look like a repeat. */
export function gmWriters(room: Room): Set<string> {
  const writers = new Set<string>();
  for (const { journal } of room.seats.values())
    for (const { by, writer } of journal.lines) if (by?.role === 'gm') writers.add(writer);
  return writers;
}

/** Whether a player's vouched journal writes in the GM's name or, if it `replaces` ours, alters or undoes a GM's line. */
export function crossesGm(room: Room, ours: Journal, theirs: Journal, replaces: boolean): boolean {
  const writers = gmWriters(room);
  const ourLines = new Map(ours.lines.map((line) => [idOf(line), line]));
  const switchedByGm = new Set(
    theirs.lines.flatMap((line) => (line.by?.role === 'gm' && isSwitch(line.action) ? [line.action.target] : [])),
  );
  return theirs.lines.some((line) => {
    if (!hasSeen(ours, line)) return line.by?.role === 'player' && writers.has(line.writer);
    const twin = ourLines.get(idOf(line));
    if (!replaces || twin?.by?.role !== 'gm') return false;
    const isUndoneByThem = line.off === true && !twin.off && !switchedByGm.has(idOf(line));
    return line.by?.role !== 'gm' || isUndoneByThem;
  });
}
