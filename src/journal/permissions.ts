import { isCampaignAction, type CharacterAction } from '../rules/action.ts';
import { type Refusal, refuse } from '../rules/refusal.ts';
import { type Author, type Change, isAction, type Line } from './entry.ts';

/** `holders` are the character's player and the GM. What is the `player`'s, the GM may do while their device is away. */
type OpenTo = 'holders' | 'holders and allies' | 'gm' | 'player';

/** Every action has a line here, so that a new one doesn't compile until somebody decides who may take it. */
const OPEN_TO: Record<CharacterAction['type'], OpenTo> = {
  takeStress: 'holders',
  eraseStress: 'holders',
  fadeStress: 'holders',
  resolveBreak: 'holders',
  takeDamage: 'holders',
  takeRawDamage: 'holders',
  resist: 'player',
  heal: 'holders',
  boon: 'holders and allies',
  giveBoon: 'holders',
  exhaustTag: 'holders',
  rest: 'holders',
  quickRest: 'holders',
  endTurn: 'holders',
  startFight: 'holders',
  beginTurn: 'gm',
  leaveFight: 'holders',
  callCheck: 'gm',
  withdrawCall: 'gm',
  verdict: 'gm',
  addBane: 'gm',
  setHurt: 'holders',
  useCard: 'holders',
  boost: 'holders and allies',
  roll: 'holders',
  assist: 'holders',
  beAssisted: 'holders and allies',
  leadGroup: 'holders',
  addToGroup: 'holders and allies',
  endGroup: 'holders',
  takeHarm: 'holders',
  lowerHarm: 'holders',
  treatHarm: 'holders',
  markArmour: 'holders',
  newJob: 'holders',
  goWithout: 'holders',
  settleOverindulging: 'holders',
  nameTrauma: 'holders',
  doubleDown: 'holders',
  correctRoll: 'holders',
  setOutcome: 'holders',
  spendBoon: 'holders',
  spendBane: 'gm',
  throwDice: 'holders',
  buyTag: 'holders',
  raiseTag: 'holders',
  gainCondition: 'holders',
  count: 'holders',
  earn: 'holders',
  spend: 'holders',
  offerLastTask: 'player',
  withdrawLastTask: 'player',
  answerLastTask: 'gm',
  callDeathRoll: 'gm',
  declineDeathRoll: 'player',
  rollForDeath: 'player',
  write: 'holders',
  setLook: 'holders',
  setPicture: 'holders',
  setBoxes: 'holders',
  setMaxHp: 'holders',
  setThreshold: 'holders',
  setExperience: 'holders',
  setRules: 'holders',
  saveTag: 'holders',
  saveCard: 'holders',
  saveStat: 'holders',
  saveCounter: 'holders',
  saveWeapon: 'holders',
  editWeapon: 'holders',
  move: 'holders',
  editTag: 'holders',
  editCard: 'holders',
  editStat: 'holders',
  editCounter: 'holders',
  writeNote: 'holders',
  remove: 'holders',
  revive: 'holders',
  bench: 'holders',
  bin: 'holders',
  swap: 'holders',
};

/** An undo or redo needs the permission of the action that it switches. `target` is that action's line. */
function openTo(change: Change, target: Line | undefined): OpenTo {
  const action = target?.action ?? change;
  if (!isAction(action)) return 'holders';
  return isCampaignAction(action) ? 'gm' : OPEN_TO[action.type];
}

export function isGmOnly(change: Change): boolean {
  return openTo(change, undefined) === 'gm';
}

export const PLAYERS_CHOICE = refuse('That is the player’s choice. The GM can answer only while their device is away.');

/** A journal can't judge these alone, since it doesn't know who is connected. The GM can take back their own answer. */
export function isPlayersChoice(change: Change, target: Line | undefined): boolean {
  return openTo(change, target) === 'player' && !(change.type === 'undo' && target?.by?.role === 'gm');
}

export const NOT_YOURS = refuse('You can only give boons and boosts to another player’s character.');

/** Why this author may not make this change. */
export function forbids(by: Author | undefined, change: Change, target: Line | undefined): Refusal | undefined {
  if (by === undefined || by.role === 'gm') return undefined;
  if (by.role === 'ally') {
    const isOwn = !target || (target.by?.role === 'ally' && target.by.member === by.member);
    return isOwn && openTo(change, target) === 'holders and allies' ? undefined : NOT_YOURS;
  }
  if (target?.by?.role === 'gm') return refuse('Only the GM can undo or redo the GM’s actions.');
  return openTo(change, target) === 'gm' ? refuse('Only the GM can do that.') : undefined;
}
