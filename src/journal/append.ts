import { apply } from '../rules/apply.ts';
import { deedOf } from '../rules/deeds.ts';
import { sentence } from '../rules/notation.ts';
import { isRefusal, type Refusal, refuse } from '../rules/refusal.ts';
import { tell } from '../rules/story.ts';
import { type Change, type Entry, idOf, isAction, isSwitch, type Line } from './entry.ts';
import { fold } from './fold.ts';
import { type Journal, MOST_LINES, MOST_TEXT, nextMark, nextSeq, SWITCH_ROOM } from './journal.ts';
import { forbids } from './permissions.ts';
import { replayWith, type Step } from './replay.ts';
import { whySameTap } from './sameTap.ts';

function judge(journal: Journal, entry: Entry): Step | Refusal {
  const { action, by } = entry;
  const target = isSwitch(action) ? journal.lines.findLast((line) => idOf(line) === action.target) : undefined;
  const forbidden = forbids(by, action, target);
  if (forbidden) return forbidden;
  if (isSwitch(action)) return replayWith(journal, action, target);
  if (!isAction(action)) return refuse('Its saved data was damaged.');
  const character = whySameTap(journal, entry) ?? apply(journal.character, action);
  if (isRefusal(character)) return character;
  return { character, lines: journal.lines, text: tell(journal.character, action, character) };
}

function attempted(journal: Journal, change: Change): string {
  if (isAction(change)) return sentence(deedOf(journal.character, change));
  return isSwitch(change) ? `Tried to ${change.type} a line.` : 'An action could not be read.';
}

function take(journal: Journal, entry: Entry, outcome: Step | Refusal): Journal {
  const refused = isRefusal(outcome);
  const line: Line = refused
    ? { ...entry, text: attempted(journal, entry.action), refusal: outcome.refused }
    : { ...entry, text: outcome.text };
  const { character, lines } = refused ? journal : outcome;
  const room = isSwitch(entry.action) ? SWITCH_ROOM : 1;
  const longer = {
    since: journal.since,
    base: journal.base,
    lines: [...lines, line],
    seen: { ...journal.seen, [entry.writer]: entry.seq },
    mark: nextMark(journal.mark, idOf(entry) + (refused ? '!' : ';')),
    character,
  };
  return fold(longer, MOST_LINES * room, MOST_TEXT * room);
}

/**
 * Takes a writer's next entry; repeats and early arrivals leave the journal as it is. An entry that is refused, now or
 * by the journal it came from, is kept with its reason and never applied.
 */
export function append(journal: Journal, entry: Entry, earlierRefusal?: string): Journal {
  if (entry.seq !== nextSeq(journal, entry.writer)) return journal;
  return take(journal, entry, earlierRefusal === undefined ? judge(journal, entry) : refuse(earlierRefusal));
}

/** For a fresh tap, which isn't recorded at all when it is refused. */
export function appendIfAllowed(journal: Journal, entry: Entry): Journal | Refusal {
  const outcome = judge(journal, entry);
  return isRefusal(outcome) ? outcome : take(journal, entry, outcome);
}

export function appendAll(journal: Journal, entries: Entry[]): Journal {
  return entries.reduce((longer, entry) => append(longer, entry), journal);
}
