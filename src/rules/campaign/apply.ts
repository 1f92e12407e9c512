import { Action, isPlay, type ActionOf } from '../action.ts';
import { tooMany } from '../fields.ts';
import { byId, withItem, withoutItem } from '../items.ts';
import { LIMITS } from '../limits.ts';
import { mergeText } from '../mergeText.ts';
import { clamp } from '../numbers.ts';
import { isRefusal, nothingToDo, refuse, UNCHANGED, type Refusal } from '../refusal.ts';
import { throwFreely } from '../rolls.ts';
import { same } from '../same.ts';
import { brokenCampaignLimit, Campaign, CAMPAIGN_LIMITS, Clock, ClockDesign, FoeDesign } from './campaign.ts';
import { markFoe, strikeFoe, withCondition } from './foes.ts';

const GONE = refuse('That is no longer in the scene.');
const NO_FIGHT = refuse('That fight is over.');

type List = 'scenes' | 'foes' | 'clocks' | 'calls';

function change<Name extends List>(
  campaign: Campaign,
  list: Name,
  id: string,
  changed: (item: Campaign[Name][number]) => Campaign[Name][number] | Refusal,
): Campaign | Refusal {
  const items: Campaign[List][number][] = campaign[list];
  const held = byId(items, id);
  const next = held ? changed(held) : GONE;
  if (isRefusal(next)) return next;
  return same(next, held) ? UNCHANGED : { ...campaign, [list]: withItem(items, next) };
}

function add<Name extends List>(campaign: Campaign, list: Name, item: Campaign[Name][number]): Campaign | Refusal {
  const items: Campaign[List][number][] = campaign[list];
  return byId(items, item.id) ? nothingToDo('That is already there.') : { ...campaign, [list]: [...items, item] };
}

/** Why this foe or clock can't join its scene. */
function whyNoRoom(
  campaign: Campaign,
  list: 'foes' | 'clocks',
  { scene, name }: FoeDesign | ClockDesign,
): Refusal | undefined {
  if (name.trim() === '') return refuse('It needs a name.');
  if (scene !== null && !byId(campaign.scenes, scene)) return refuse('That scene has been deleted.');
  const most = CAMPAIGN_LIMITS[`${list}InScene`];
  const isFull = campaign[list].filter((item) => item.scene === scene).length >= most;
  return isFull ? refuse(tooMany(`${list} in a scene`, most)) : undefined;
}

function tick(clock: Clock, by: number): Clock {
  return { ...clock, filled: clamp(clock.filled + by, 0, clock.segments ?? LIMITS.tally) };
}

function discard(campaign: Campaign, { list, id }: ActionOf<'discard'>): Campaign | Refusal {
  const items: { id: string }[] = campaign[list];
  if (!byId(items, id)) return nothingToDo('That is already gone.');
  const without = { ...campaign, [list]: withoutItem(items, id) };
  if (list !== 'scenes') return without;
  if (id === campaign.current) return IN_PLAY;
  return {
    ...without,
    foes: campaign.foes.filter(({ scene }) => scene !== id),
    clocks: campaign.clocks.filter(({ scene }) => scene !== id),
    notes: withoutItem(campaign.notes, id),
  };
}

const IN_PLAY = refuse('That scene is in play. Switch to another first.');

function playScene(campaign: Campaign, id: string): Campaign | Refusal {
  const scene = byId(campaign.scenes, id);
  if (!scene) return refuse('That scene has been deleted.');
  if (id === campaign.current) return nothingToDo('That scene is already in play.');
  return { ...campaign, current: id, scenes: withItem(campaign.scenes, { ...scene, putAway: undefined }) };
}

function writeGmNote(campaign: Campaign, { id, text = '', was }: ActionOf<'writeNote'>): Campaign | Refusal {
  const held = byId(campaign.notes, id)?.text ?? '';
  const merged = mergeText(was ?? held, held, text);
  if (merged === held) return UNCHANGED;
  if (merged.length > LIMITS.noteText)
    return refuse('With what another screen has written there, that note is too long.');
  return { ...campaign, notes: withItem(campaign.notes, { id, name: '', text: merged }) };
}

function carryOut(campaign: Campaign, action: Action): Campaign | Refusal {
  const { fight } = campaign;
  switch (action.type) {
    case 'addScene':
      return add(campaign, 'scenes', action.scene);
    case 'editScene':
      if (action.changes.putAway && action.id === campaign.current) return IN_PLAY;
      return change(campaign, 'scenes', action.id, (scene) => ({ ...scene, ...action.changes }));
    case 'playScene':
      return playScene(campaign, action.id);
    case 'addFoe':
      return whyNoRoom(campaign, 'foes', action.foe) ?? add(campaign, 'foes', { ...action.foe, lost: 0 });
    case 'editFoe':
      return change(campaign, 'foes', action.id, (foe) => markFoe({ ...foe, ...action.changes }, 0));
    case 'markFoe':
      return change(campaign, 'foes', action.id, (foe) => markFoe(foe, action.by));
    case 'strikeFoe':
      return change(campaign, 'foes', action.id, (foe) => strikeFoe(foe, action.blow));
    case 'setFoeCondition':
      return change(campaign, 'foes', action.id, (foe) => withCondition(foe, action.name, action.on));
    case 'addClock':
      return whyNoRoom(campaign, 'clocks', action.clock) ?? add(campaign, 'clocks', { ...action.clock, filled: 0 });
    case 'editClock':
      return change(campaign, 'clocks', action.id, (clock) => tick({ ...clock, ...action.changes }, 0));
    case 'tickClock':
      return change(campaign, 'clocks', action.id, (clock) => tick(clock, action.by));
    case 'show':
      return change(campaign, action.list, action.id, (item) => ({ ...item, shown: action.shown || undefined }));
    case 'discard':
      return discard(campaign, action);
    case 'makeCall':
      return { ...campaign, calls: withItem(campaign.calls, action.call).slice(-CAMPAIGN_LIMITS.calls) };
    case 'endCall':
      return change(campaign, 'calls', action.id, (call) => ({ ...call, ended: true }));
    case 'beginFight':
      return { ...campaign, fight: action.fight };
    case 'setOrder':
      if (!fight) return NO_FIGHT;
      return same(fight.order, action.order) ? UNCHANGED : { ...campaign, fight: { ...fight, order: action.order } };
    case 'passTurn':
      if (!fight) return NO_FIGHT;
      if (!same(fight.turn, action.from)) return refuse('That turn has already been passed on.');
      return { ...campaign, fight: { ...fight, turn: action.to } };
    case 'endFight':
      return fight?.id === action.id ? { ...campaign, fight: null } : nothingToDo(NO_FIGHT.refused);
    case 'takeUp':
      return { ...campaign, seat: action.at };
    case 'writeNote':
      return writeGmNote(campaign, action);
    case 'throwDice':
      return throwFreely(campaign, action);
    case 'bin':
      return { ...campaign, binned: action.binned };
    default:
      return refuse('That is done to a character, and not to a scene.');
  }
}

/** The campaign after this action, or why it can't be taken. */
export function applyToCampaign(campaign: Campaign, action: Action): Campaign | Refusal {
  const next = carryOut(campaign, action);
  const mayGrow = !isPlay(action) || action.type === 'setFoeCondition';
  const limit = mayGrow && !isRefusal(next) ? brokenCampaignLimit(next) : undefined;
  return limit ? refuse(limit) : next;
}
