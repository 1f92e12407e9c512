import type { Line } from '../journal/entry.ts';
import { hasSeen, type Journal } from '../journal/journal.ts';
import { covers } from '../journal/merge.ts';

/** A line with no author was made away from any table. */
function playedApart(journal: Journal, other: Journal): boolean {
  return journal.lines.some((line: Line) => line.by === undefined && !hasSeen(other, line));
}

/**
 * Whether this device's sheet has had a life of its own since it last followed the table's, so that the two are now
 * different characters. `returning` is set when the table's is new here, to whether this one had been taken away.
 */
export function isLeftBehind(own: Journal, tables: Journal, returning?: { wasTakenAway: boolean }): boolean {
  if (playedApart(own, tables)) return true;
  if (!returning) return false;
  return (returning.wasTakenAway && !covers(tables, own)) || playedApart(tables, own);
}
