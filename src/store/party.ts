import { idOf, isAction, type Change, type Line } from '../journal/entry.ts';
import { holdsCampaign, Journal } from '../journal/journal.ts';
import { EVENING_MS } from '../journal/recap.ts';
import { isAutomatic, lineToSwitch, type Direction } from '../journal/undo.ts';
import { isCampaignAction, isPlay } from '../rules/action.ts';
import { Played } from '../rules/played.ts';
import { nothingToDo, type Refusal } from '../rules/refusal.ts';
import { isFinished, isInParty } from '../rules/status.ts';
import type { CharacterStore } from './characterStore.ts';
import { switchGesture } from './gestures.ts';
import { campaignOf, inPartyOrder, type Sheet, type StoreState } from './state.ts';
import { successorOf } from './successors.ts';

/** The party and its bench: a GM's live table, or else everyone in this browser. */
export function partyAndBench({ sheets, membership }: StoreState): Sheet[] {
  return inPartyOrder(sheets).filter(
    ({ id, character }) => !character.binned && (membership?.role !== 'gm' || membership.seats.includes(id)),
  );
}

export function partyOf(state: StoreState): Sheet[] {
  return partyAndBench(state).filter(({ character }) => isInParty(character));
}

/** Every journal on the GM's screen.  */
export function journalsOnScreen(state: StoreState): Sheet<Played>[] {
  const campaign = campaignOf(state);
  return [...(campaign ? [campaign] : []), ...partyAndBench(state)];
}

export interface FeedLine {
  sheet: Sheet<Played>;
  line: Line;
}

/** These only pass on to a sheet what the campaign's own line says. */
const ECHOES: Change['type'][] = ['callCheck', 'withdrawCall', 'beginTurn', 'leaveFight', 'startFight'];

function isNews({ action }: Line): boolean {
  return isAction(action) && (isPlay(action) || action.type === 'revive') && !ECHOES.includes(action.type);
}

/** The latest play on all these sheets, newest first. */
export function feedOf(sheets: Sheet<Played>[], count: number): FeedLine[] {
  return sheets
    .flatMap((sheet) =>
      sheet.journal.lines
        .filter(isNews)
        .slice(-count)
        .map((line) => ({ sheet, line })),
    )
    .toSorted((one, other) => other.line.at - one.line.at)
    .slice(0, count);
}

function undoneAt({ sheet, line }: FeedLine): number {
  return sheet.journal.lines.findLast(({ action }) => action.type === 'undo' && action.target === idOf(line))?.at ?? 0;
}

/** Play, and what is given to a group. An edit made on one sheet is undone there, and a campaign has no other screen. */
function isPartyBusiness({ action, batch }: Line, journal: Journal): boolean {
  if (!isAction(action) || holdsCampaign(journal)) return true;
  return (
    action.type !== 'swap' &&
    (isPlay(action) || action.type === 'bench' || action.type === 'revive' || batch !== undefined)
  );
}

/** What Undo or Redo would take across the whole party: the same stack as on one sheet, ordered by time. */
export function nextToSwitch(store: CharacterStore, type: Direction): FeedLine | undefined {
  const sheets = journalsOnScreen(store.state.getState());
  const timeOf = type === 'undo' ? ({ line }: FeedLine): number => line.at : undoneAt;
  const candidates = sheets
    .flatMap((sheet) => {
      const lines = sheet.journal.lines.filter((line) => isPartyBusiness(line, sheet.journal));
      const line = lineToSwitch({ ...sheet.journal, lines }, store.authorFor(sheet.id), type);
      return line ? [{ sheet, line }] : [];
    })
    .toSorted((one, other) => timeOf(other) - timeOf(one));
  // A gesture that reached the campaign is best told by its line there.
  const latest =
    candidates.find(
      ({ line }) =>
        line.batch !== undefined &&
        line.batch === candidates[0]?.line.batch &&
        isAction(line.action) &&
        isCampaignAction(line.action),
    ) ?? candidates[0];
  const since = candidates[0] ? timeOf(candidates[0]) : 0;
  const actedSince = ({ id, journal }: Sheet<Played>): boolean =>
    journal.lines.some(
      (line) =>
        line.at > since &&
        isAction(line.action) &&
        !isAutomatic(line) &&
        isPartyBusiness(line, journal) &&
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

/** The party, and whoever has died or retired this evening and has no successor yet. */
export function onCards(state: StoreState, now: number): Sheet[] {
  const hasJustDied = ({ id, character, journal }: Sheet): boolean =>
    isFinished(character) &&
    !character.benched &&
    now - (journal.lines.at(-1)?.at ?? 0) < EVENING_MS &&
    !successorOf(state, id);
  return partyAndBench(state).filter((sheet) => isInParty(sheet.character) || hasJustDied(sheet));
}
