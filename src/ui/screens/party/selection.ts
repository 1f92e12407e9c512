import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { tryAction, whyInvalid } from '../../../formats/validate.ts';
import { idOf, isAction, isSwitchable } from '../../../journal/entry.ts';
import type { Direction } from '../../../journal/undo.ts';
import { Action } from '../../../rules/action.ts';
import { groupDeedOf } from '../../../rules/deeds.ts';
import { tollBetween } from '../../../rules/toll.ts';
import { byId } from '../../../rules/items.ts';
import { isCampaign, Played } from '../../../rules/played.ts';
import { isRefusal, refuse } from '../../../rules/refusal.ts';
import { RuleSet } from '../../../rules/ruleSet.ts';
import { nameOf, sentence } from '../../../rules/words.ts';
import { actOnEach, type Skipped } from '../../../store/gestures.ts';
import { nextToSwitch, partyAndBench, partyOf, switchLatestOfParty, type FeedLine } from '../../../store/party.ts';
import type { Sheet } from '../../../store/state.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { askFirst } from '../../controls/Confirm.tsx';
import { closeDialog, insist, succeeded, useOverlays } from '../../controls/overlay.ts';
import { useGameRules } from '../../pieces/campaign.ts';

interface Selection {
  ticked: string[];
  /** What the last group action did, and who it skipped. It holds while `undoKey()` is still `key`. */
  report: { done: string; skipped: string; key: string } | undefined;
}

export const useSelection = create<Selection>(() => ({ ticked: [], report: undefined }));

const MOST_NAMED = 6;

/** The rules of everyone in the party, or of the table while it is empty. */
export function usePartyRules(): RuleSet[] {
  const own = useCharacterStore(useShallow((state) => partyOf(state).map(({ character }) => character.rules)));
  const tables = useGameRules();
  return own.length > 0 ? own : [tables];
}

export function tick(id: string, on: boolean): void {
  useSelection.setState(({ ticked }) => ({ ticked: on ? [...ticked, id] : ticked.filter((other) => other !== id) }));
}

export function tickedSheets(): Sheet[] {
  const { ticked } = useSelection.getState();
  return partyOf(store.state.getState()).filter(({ id }) => ticked.includes(id));
}

/** Says so, where the GM tapped, when there is nobody to act on. */
export function anyoneTicked(): boolean {
  return insist(tickedSheets().length > 0, 'Tick one or more characters first, or tick All.');
}

function namesOf(sheets: Sheet<Played>[]): string {
  const names = sheets.slice(0, MOST_NAMED).map(({ character }) => nameOf(character));
  return names.join(', ') + (sheets.length > MOST_NAMED ? ` and ${sheets.length - MOST_NAMED} more` : '');
}

function sharedDeed(sheets: Sheet[], action: Action): string {
  return sentence(
    groupDeedOf(
      sheets.map(({ character }) => character),
      action,
    ),
  );
}

/** Who a gesture reached, and what it did to them. */
function gestureOf({ sheet, line: { action, batch, text, off } }: FeedLine): { who: string; what: string } {
  if (isCampaign(sheet.character)) return { who: 'GM', what: text };
  const reached = partyAndBench(store.state.getState()).filter(({ journal }) =>
    journal.lines.some(
      (line) =>
        batch !== undefined &&
        line.batch === batch &&
        line.action.type === action.type &&
        line.off === off &&
        isSwitchable(line),
    ),
  );
  if (reached.length < 2 || !isAction(action)) return { who: namesOf([sheet]), what: text };
  return { who: namesOf(reached), what: sharedDeed(reached, action) };
}

export function gestureInWords(gesture: FeedLine): string {
  const { who, what } = gestureOf(gesture);
  return `${who}: ${what}`;
}

/** The deed comes first, since a button has room for only a few words. */
export function gestureInBrief(gesture: FeedLine): string {
  const { who, what } = gestureOf(gesture);
  return `${what} (${who})`;
}

/** Changes whenever Undo would take back something else. */
export function undoKey(): string {
  const latest = nextToSwitch(store, 'undo');
  return latest ? latest.sheet.id + idOf(latest.line) : '';
}

export function switchAndReport(type: Direction): void {
  const target = nextToSwitch(store, type);
  const done = `${type === 'undo' ? 'Undone' : 'Redone'} for ${target && gestureInWords(target)}`;
  if (!succeeded(switchLatestOfParty(store, type))) return;
  useSelection.setState({ report: { done, skipped: '', key: undoKey() } });
}

function skippedInWords(sheets: Sheet[], skipped: Skipped[]): string {
  return [...new Set(skipped.map(({ refused }) => refused))]
    .map((reason) => `Skipped ${namesOf(sheets.filter(({ id }) => byId(skipped, id)?.refused === reason))}: ${reason}`)
    .join(' ');
}

/** Says what was just done to these sheets, and which of them it passed over. */
export function report(done: string, sheets: Sheet[], skipped: Skipped[]): void {
  useSelection.setState({ report: { done, skipped: skippedInWords(sheets, skipped), key: undoKey() } });
}

/** Gives one action to everyone ticked, as one gesture. */
export function giveToTicked(action: Action): void {
  if (!anyoneTicked() || !succeeded(whyInvalid(Action, action))) return;
  const sheets = tickedSheets();
  const moves = sheets.map(({ id }) => ({ id, change: action }));
  const skipped = actOnEach(store, moves);
  const reached = sheets.filter(({ id }) => !byId(skipped, id));
  const done = reached.length > 0 ? `${namesOf(reached)}: ${sharedDeed(reached, action)}` : '';
  // A form that reached nobody stays open, so that what was written in it can be put right.
  if (!done && useOverlays.getState().dialog) return void succeeded(refuse(skippedInWords(sheets, skipped)));
  report(done, sheets, skipped);
  closeDialog();
}

/** For an edit, such as a card with one box fewer, which the GM may not expect to put anyone out. */
export function giveAfterWarning(action: Action): void {
  const putOut = tickedSheets().filter(({ character }) => {
    const next = tryAction(character, action);
    return !isRefusal(next) && tollBetween(character, next).out;
  });
  if (putOut.length === 0) return giveToTicked(action);
  askFirst({
    title: 'Give it anyway?',
    body: `This puts ${namesOf(putOut)} out.`,
    yes: 'Give it anyway',
    onYes: () => giveToTicked(action),
  });
}
