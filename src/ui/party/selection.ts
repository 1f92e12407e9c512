import { create } from 'zustand';
import { whyInvalid } from '../../formats/check.ts';
import { idOf, isAction } from '../../journal/entry.ts';
import type { Direction } from '../../journal/undo.ts';
import { Action } from '../../rules/action.ts';
import { NO_CARDS } from '../../rules/cards.ts';
import { deedOf } from '../../rules/deeds.ts';
import { nameOf, sentence } from '../../rules/notation.ts';
import { refuse } from '../../rules/refusal.ts';
import { isInParty } from '../../rules/status.ts';
import { actOnEach } from '../../store/gestures.ts';
import { type FeedLine, nextToSwitch, switchLatestOfParty, troupeOf } from '../../store/party.ts';
import type { DeskState, Sheet } from '../../store/state.ts';
import { desk } from '../../store/store.ts';
import { closeDialog, succeeded, useOverlays } from '../controls/overlay.ts';

interface Selection {
  ticked: string[];
  /** What the last group action did, and who it skipped. It holds while `undoKey()` is still `key`. */
  report: { done: string; skipped: string; key: string } | undefined;
}

export const useSelection = create<Selection>(() => ({ ticked: [], report: undefined }));

const MOST_NAMED = 6;

export function partyOf(state: DeskState): Sheet[] {
  return troupeOf(state).filter(({ character }) => isInParty(character));
}

export function tick(id: string, on: boolean): void {
  useSelection.setState(({ ticked }) => ({ ticked: on ? [...ticked, id] : ticked.filter((other) => other !== id) }));
}

export function tickedSheets(): Sheet[] {
  const { ticked } = useSelection.getState();
  return partyOf(desk.store.getState()).filter(({ id }) => ticked.includes(id));
}

/** Says so, where the GM tapped, when there is nobody to act on. */
export function anyoneTicked(): boolean {
  return succeeded(tickedSheets().length > 0 ? undefined : refuse('Tick one or more characters first, or tick All.'));
}

function namesOf(sheets: Sheet[]): string {
  const names = sheets.slice(0, MOST_NAMED).map(({ character }) => nameOf(character));
  return names.join(', ') + (sheets.length > MOST_NAMED ? ` and ${sheets.length - MOST_NAMED} more` : '');
}

function sharedDeed({ character }: Sheet, action: Action): string {
  return action.type === 'setRules' ? 'Changed the rules' : deedOf(character, action);
}

/** Who a gesture reached, and what it did to them. */
export function gestureInWords({ sheet, line: { action, batch, text } }: FeedLine): string {
  const reached = troupeOf(desk.store.getState()).filter(({ journal }) =>
    journal.lines.some((line) => batch !== undefined && line.batch === batch && line.action.type === action.type),
  );
  if (reached.length < 2 || !isAction(action)) return `${namesOf([sheet])}: ${text}`;
  return sentence(`${namesOf(reached)}: ${sharedDeed(sheet, action)}`);
}

/** Changes whenever Undo would take back something else. */
export function undoKey(): string {
  const latest = nextToSwitch(desk, 'undo');
  return latest ? latest.sheet.id + idOf(latest.line) : '';
}

export function switchAndReport(type: Direction): void {
  const target = nextToSwitch(desk, type);
  if (!succeeded(switchLatestOfParty(desk, type)) || !target) return;
  const done = `${type === 'undo' ? 'Undone' : 'Redone'} for ${gestureInWords(target)}`;
  useSelection.setState({ report: { done, skipped: '', key: undoKey() } });
}

/** Gives one action to everyone ticked, as one gesture. */
export function giveToTicked(action: Action): void {
  if (!anyoneTicked() || !succeeded(whyInvalid(Action, action))) return;
  const sheets = tickedSheets();
  // The rules would let a card be kept hidden, which isn't what a GM handing one out means.
  const hidden = action.type === 'saveCard' ? sheets.filter(({ character }) => !character.rules.cards) : [];
  const moves = sheets.filter((sheet) => !hidden.includes(sheet)).map(({ id }) => ({ id, change: action }));
  const reasons = new Map(
    [...hidden.map(({ id }) => ({ id, reason: NO_CARDS.refused })), ...actOnEach(desk, moves)].map(({ id, reason }) => [
      id,
      reason,
    ]),
  );

  const reached = sheets.filter(({ id }) => !reasons.has(id));
  const deed = reached[0] && sharedDeed(reached[0], action);
  const skipped = [...new Set(reasons.values())].map(
    (reason) => `Skipped ${namesOf(sheets.filter(({ id }) => reasons.get(id) === reason))}: ${reason}`,
  );
  // A form that reached nobody stays open, so that what was written in it can be put right.
  if (!deed && useOverlays.getState().dialog) return void succeeded(refuse(skipped.join(' ')));
  useSelection.setState({
    report: { done: deed ? sentence(`${namesOf(reached)}: ${deed}`) : '', skipped: skipped.join(' '), key: undoKey() },
  });
  closeDialog();
}
