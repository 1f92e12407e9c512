import { idOf, isAction, type Line } from '../journal/entry.ts';
import { type Direction, lineToSwitch } from '../journal/undo.ts';
import { isPlay } from '../rules/action.ts';
import { nothingToDo, type Refusal } from '../rules/refusal.ts';
import type { CharacterStore } from './characterStore.ts';
import { switchGesture } from './gestures.ts';
import { type StoreState, inPartyOrder, type Sheet } from './state.ts';

/** The party and its bench: a GM's live table, or else everyone in this browser. */
export function partyAndBench({ sheets, membership }: StoreState): Sheet[] {
  return inPartyOrder(sheets).filter(
    ({ id, character }) => !character.binned && (membership?.role !== 'gm' || membership.seats.includes(id)),
  );
}

export interface FeedLine {
  sheet: Sheet;
  line: Line;
}

/** The latest lines from all these sheets, newest first. */
export function feedOf(sheets: Sheet[], count: number): FeedLine[] {
  return sheets
    .flatMap((sheet) => sheet.journal.lines.slice(-count).map((line) => ({ sheet, line })))
    .toSorted((one, other) => other.line.at - one.line.at)
    .slice(0, count);
}

function undoneAt({ sheet, line }: FeedLine): number {
  return sheet.journal.lines.findLast(({ action }) => action.type === 'undo' && action.target === idOf(line))?.at ?? 0;
}

/** Play, and what is given to a group. An edit made on one sheet is undone there. */
function isPartyBusiness({ action, batch }: Line): boolean {
  if (!isAction(action)) return true;
  return (
    action.type !== 'swap' &&
    (isPlay(action) || action.type === 'bench' || action.type === 'revive' || batch !== undefined)
  );
}

/** What Undo or Redo would take across the whole party: the same stack as on one sheet, ordered by time. */
export function nextToSwitch(store: CharacterStore, type: Direction): FeedLine | undefined {
  const sheets = partyAndBench(store.state.getState());
  const timeOf = type === 'undo' ? ({ line }: FeedLine): number => line.at : undoneAt;
  const [latest] = sheets
    .flatMap((sheet) => {
      const lines = sheet.journal.lines.filter(isPartyBusiness);
      const line = lineToSwitch({ ...sheet.journal, lines }, store.authorFor(sheet.id), type);
      return line ? [{ sheet, line }] : [];
    })
    .toSorted((one, other) => timeOf(other) - timeOf(one));
  const since = latest ? timeOf(latest) : 0;
  const actedSince = ({ id, journal }: Sheet): boolean =>
    journal.lines.some(
      (line) =>
        line.at > since &&
        isAction(line.action) &&
        isPartyBusiness(line) &&
        line.by?.role === store.authorFor(id)?.role,
    );
  return type === 'redo' && sheets.some(actedSince) ? undefined : latest;
}

export function switchLatestOfParty(store: CharacterStore, type: Direction): Refusal | undefined {
  const latest = nextToSwitch(store, type);
  return latest
    ? switchGesture(store, latest.sheet.id, latest.line, type)
    : nothingToDo(`There is nothing to ${type}.`);
}
