import { type Entry, idOf } from '../journal/entry.ts';
import { hasSeen, type Journal } from '../journal/journal.ts';

/** The entries that `compacted` lacks, once each, in an order that every tab agrees on: by time, but never out of a writer's own order. */
export function pendingAmong(entries: Entry[], snapshot: Journal): Entry[] {
  const unique = new Map(entries.filter((entry) => !hasSeen(snapshot, entry)).map((entry) => [idOf(entry), entry]));
  const latest = new Map<string, number>();
  const timed = [...unique.values()]
    .toSorted((one, other) => one.seq - other.seq)
    .map((entry) => {
      const at = Math.max(entry.at, latest.get(entry.writer) ?? 0);
      latest.set(entry.writer, at);
      return { entry, at };
    });
  const byWriter = (one: Entry, other: Entry): number =>
    Number(one.writer > other.writer) - Number(one.writer < other.writer);
  return timed
    .toSorted((one, other) => one.at - other.at || byWriter(one.entry, other.entry))
    .map(({ entry }) => entry);
}
