import { tryAction } from '../formats/validate.ts';
import { shownScene, type ShownScene } from '../journal/shownScene.ts';
import { Action } from '../rules/action.ts';
import { Call, Campaign, newCampaign, TENSION, Turn } from '../rules/campaign/campaign.ts';
import { canAct, fightersAmong, inOrder, nextTurn, type Fighter } from '../rules/campaign/fight.ts';
import { byId } from '../rules/items.ts';
import { isRefusal, refuse, type Refusal } from '../rules/refusal.ts';
import { CalledCheck, latestRequest, requestsOf } from '../rules/requests.ts';
import { endingTurn } from '../rules/rest.ts';
import { CharacterStore } from './characterStore.ts';
import { actOnEach, type Skipped } from './gestures.ts';
import { partyAndBench, partyOf } from './party.ts';
import type { Move } from './recorder.ts';
import { campaignOf, type Sheet, type StoreState } from './state.ts';

// The GM's gestures, many of which reach the campaign and several sheets at once.

const BLANK = newCampaign('', 0);

/** A blank one stands in until the GM first does something. */
export function campaignIn(state: StoreState): Campaign {
  return campaignOf(state)?.character ?? BLANK;
}

/** The id of the campaign in use, which is made if there is none. */
export function ensureCampaign(store: CharacterStore): string {
  const held = campaignOf(store.state.getState());
  if (held) return held.id;
  const id = store.create(newCampaign);
  if (store.membership?.role === 'gm') store.bringToTable(id);
  return id;
}

export function actAsGm(store: CharacterStore, change: Action): Refusal | undefined {
  return store.act(ensureCampaign(store), change);
}

/** One gesture: a change to the campaign, and then each of these moves that its sheet allows. */
function lead(store: CharacterStore, change: Action, moves: Move[]): Refusal | undefined {
  const id = ensureCampaign(store);
  const trial = tryAction(campaignIn(store.state.getState()), change);
  if (isRefusal(trial)) return trial;
  actOnEach(store, [{ id, change }, ...moves]);
  return undefined;
}

export function takeUpCampaign(store: CharacterStore, id: string): Refusal | undefined {
  if (store.membership?.role === 'gm') store.bringToTable(id);
  return store.act(id, { type: 'takeUp', at: Math.max(store.time(), campaignIn(store.state.getState()).seat + 1) });
}

export function openCall({ calls }: Campaign): Call | undefined {
  const call = calls.at(-1);
  return call?.ended ? undefined : call;
}

/** Takes back whichever calls these sheets still have open. */
function withdrawals(sheets: Sheet[]): Move[] {
  return sheets.flatMap(({ id, character }) =>
    requestsOf(character, 'call').map((call): Move => ({ id, change: { type: 'withdrawCall', answers: call.id } })),
  );
}

/** Calls on whoever of these can roll it, in place of any earlier call, and says who can't. */
export function callForCheck(store: CharacterStore, sheets: Sheet[], check: CalledCheck): Skipped[] | Refusal {
  const id = store.environment.randomId(8);
  const change: Action = {
    type: 'callCheck',
    check: { ...check, difficulty: check.hidden ? null : check.difficulty },
    opens: id,
  };
  const skipped = sheets.flatMap((sheet) => {
    const trial = tryAction(sheet.character, change);
    return isRefusal(trial) ? { ...trial, id: sheet.id } : [];
  });
  const called = sheets.filter((sheet) => !byId(skipped, sheet.id));
  if (called.length === 0) return refuse(skipped[0]?.refused ?? 'There is nobody to call on.');
  const others = partyAndBench(store.state.getState()).filter((sheet) => !byId(called, sheet.id));
  const call = { id, ...check, who: called.map(({ character }) => character.origin) };
  return (
    lead(store, { type: 'makeCall', call }, [
      ...withdrawals(others),
      ...called.map((sheet) => ({ id: sheet.id, change })),
    ]) ?? skipped
  );
}

export function endCall(store: CharacterStore, id: string): Refusal | undefined {
  return lead(store, { type: 'endCall', id }, withdrawals(partyAndBench(store.state.getState())));
}

export function fightersIn(state: StoreState): Fighter[] {
  return fightersAmong(
    campaignIn(state),
    partyOf(state).map(({ character }) => character),
  );
}

/** Every GM's device gives one turn the same id, so it begins once. */
function beginnings(party: Sheet[], fight: string, { round, whose }: Turn): Move[] {
  return party
    .filter(({ character }) => character.origin === whose)
    .map(({ id }) => ({ id, change: { type: 'beginTurn', opens: `${fight}:${round}` } }));
}

function endings(party: Sheet[]): Move[] {
  return party
    .filter(({ character }) => latestRequest(character, 'turn'))
    .map(({ id, character }) => ({ id, change: endingTurn(character) }));
}

const NOBODY = refuse('There is nobody to take a turn.');

export function beginFight(store: CharacterStore, order: string[]): Refusal | undefined {
  const state = store.state.getState();
  const first = inOrder(fightersIn(state), order).find(canAct);
  if (!first) return NOBODY;
  const fight = { id: store.environment.randomId(8), order, turn: { round: 1, whose: first.id } };
  const party = partyOf(state);
  const starts = party.map(({ id }): Move => ({ id, change: { type: 'startFight', inOrder: true } }));
  return lead(store, { type: 'beginFight', fight }, [...starts, ...beginnings(party, fight.id, fight.turn)]);
}

export function passTurn(store: CharacterStore): Refusal | undefined {
  const state = store.state.getState();
  const { fight } = campaignIn(state);
  const to = fight && nextTurn(fight, fightersIn(state));
  if (!fight || !to) return NOBODY;
  const party = partyAndBench(state);
  return lead(store, { type: 'passTurn', from: fight.turn, to }, [
    ...endings(party),
    ...beginnings(party, fight.id, to),
  ]);
}

export function endFight(store: CharacterStore, id: string): Refusal | undefined {
  const party = partyAndBench(store.state.getState());
  const leavings = party.map((sheet): Move => ({ id: sheet.id, change: { type: 'leaveFight' } }));
  return lead(store, { type: 'endFight', id }, [...endings(party), ...leavings]);
}

/** Moves Tension along with a change to one sheet: both happen, or neither. */
export function withTension(store: CharacterStore, move: Move, by: 1 | -1): Refusal | undefined {
  const id = ensureCampaign(store);
  const pool = byId(campaignIn(store.state.getState()).clocks, TENSION.id);
  if (by < 0 && !pool?.filled) return refuse('There is no Tension to cash.');
  const adding: Move[] = pool ? [] : [{ id, change: { type: 'addClock', clock: TENSION } }];
  return store.actTogether([move, ...adding, { id, change: { type: 'tickClock', id: TENSION.id, by } }]);
}

/** What this device's own campaign shows to the table. */
export function ownShownScene(state: StoreState): ShownScene {
  return shownScene(
    campaignOf(state)?.journal,
    partyOf(state).map(({ character }) => character),
  );
}
