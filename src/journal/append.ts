import { applyTo, deedOn, lineFor } from '../rules/played.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';
import { sentence } from '../rules/words.ts';
import { type Change, type Entry, entryOf, idOf, isAction, isSwitch, Judged, type Line, targetOf } from './entry.ts';
import { fold } from './fold.ts';
import { type Journal, MOST_LINES, MOST_TEXT, nextChecksum, nextSeq, SWITCH_ROOM } from './journal.ts';
import { forbids } from './permissions.ts';
import { replay, replayWith, type Step } from './replay.ts';
import { whySameTap } from './sameTap.ts';

function judge(journal: Journal, entry: Entry): Step | Refusal {
  const { action, by } = entry;
  const target = targetOf(action, journal.lines);
  const forbidden = forbids(by, action, target);
  if (forbidden) return forbidden;
  if (isSwitch(action)) return replayWith(journal, action, target);
  if (!isAction(action)) return refuse('Its saved data was damaged.');
  const character = whySameTap(journal, entry) ?? applyTo(journal.character, action);
  if (isRefusal(character)) return character;
  return { character, lines: journal.lines, text: lineFor(journal.character, action, character) };
}

function attempted(journal: Journal, change: Change): string {
  if (isAction(change)) return sentence(deedOn(journal.character, change));
  return isSwitch(change) ? `Tried to ${change.type} a line.` : 'An action could not be read.';
}

function checksumAfter(mark: number, line: Line): number {
  return nextChecksum(mark, idOf(line) + (line.refusal === undefined ? ';' : '!'));
}

/** What a copy with this checksum lacks, if that is only some of the last `most` lines. */
export function entriesSince({ lines, mark }: Journal, theirs: number, most: number): Judged[] | undefined {
  const latest = lines.slice(-most);
  const from = latest.findLastIndex((_, index) => latest.slice(index).reduce(checksumAfter, theirs) === mark);
  return from === -1 ? undefined : latest.slice(from).map(entryOf);
}

function take(journal: Journal, entry: Entry, outcome: Step | Refusal): Journal {
  const refused = isRefusal(outcome);
  const told = refused ? { text: attempted(journal, entry.action), refusal: outcome.refused } : { text: outcome.text };
  // With a spread, Node.js 20 gives every line a hidden class of its own, which slows each later pass over them.
  const line: Line = Object.assign({}, entry, told);
  const { character, lines } = refused ? journal : outcome;
  const room = isSwitch(entry.action) ? SWITCH_ROOM : 1;
  const longer = {
    since: journal.since,
    base: journal.base,
    lines: [...lines, line],
    seen: { ...journal.seen, [entry.writer]: entry.seq },
    mark: checksumAfter(journal.mark, line),
    character,
  };
  return fold(longer, MOST_LINES * room, MOST_TEXT * room);
}

/**
 * Takes a writer's next entry; repeats and early arrivals leave the journal as it is. An entry that is refused, now or
 * by the journal it came from, is kept with its reason and never applied.
 */
export function append(journal: Journal, { refusal, ...entry }: Judged): Journal {
  if (entry.seq !== nextSeq(journal, entry.writer)) return journal;
  return take(journal, entry, refusal === undefined ? judge(journal, entry) : refuse(refusal));
}

/** For a fresh tap, which isn't recorded at all when it is refused. */
export function appendIfAllowed(journal: Journal, entry: Entry): Journal | Refusal {
  const outcome = judge(journal, entry);
  return isRefusal(outcome) ? outcome : take(journal, entry, outcome);
}

/** Every append copies `seen`, which years of play make long. So only these entries' writers go along the way. */
export function appendAll(journal: Journal, entries: Judged[]): Journal {
  const start = {
    ...journal,
    seen: Object.fromEntries(entries.map(({ writer }) => [writer, journal.seen[writer] ?? 0])),
  };
  const longer = entries.reduce(append, start);
  if (longer === start) return journal;
  return {
    ...longer,
    seen: { ...journal.seen, ...Object.fromEntries(Object.entries(longer.seen).filter(([, seq]) => seq > 0)) },
  };
}

/** The journal with these entries in place of the lines that have their ids, and every line from the first on judged again. */
export function replaceLines(journal: Journal, entries: Entry[]): Journal {
  const replacements = new Map(entries.map((entry) => [idOf(entry), entry]));
  const from = journal.lines.findIndex((line) => replacements.has(idOf(line)));
  const later = journal.lines.slice(from);
  // An earlier line that a later one has switched is switched back, since that later one is about to be taken again.
  const earlier = journal.lines.slice(0, from).map((line) => {
    const first = later.find(
      ({ action, refusal }) => refusal === undefined && isSwitch(action) && action.target === idOf(line),
    );
    return first ? { ...line, off: first.action.type === 'redo' || undefined } : line;
  });
  const start = { ...journal, lines: earlier, character: replay(journal.base, earlier) ?? journal.base };
  const again = later
    .map((line) => replacements.get(idOf(line)) ?? entryOf(line))
    .reduce(
      (sofar: Journal, { refusal, ...next }: Judged) =>
        take({ ...sofar, seen: {} }, next, refusal === undefined ? judge(sofar, next) : refuse(refusal)),
      start,
    );
  return { ...again, seen: journal.seen };
}
