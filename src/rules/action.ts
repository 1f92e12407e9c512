import * as v from 'valibot';
import { CAMPAIGN_EDITS, CAMPAIGN_PLAY } from './campaign/actions.ts';
import { LISTS } from './character.ts';
import { Check, Outcome, Throw } from './dice/check.ts';
import { Amount, Boxes, CharacterId, Experience, Flag, ItemId, listUpTo, Name, Remark, wholeNumber } from './fields.ts';
import { CardDesign, Condition, CounterDesign, HarmLevel, Note, Stat, TagDesign, Weapon } from './items.ts';
import { LIMITS } from './limits.ts';
import { Look, Picture } from './look.ts';
import { CalledCheck, GroupResult, RequestId } from './requests.ts';
import { Settings } from './ruleSet.ts';

/** An ability is not among them: it costs stress only through a card. */
export const CAUSES = [
  'injury',
  'fear',
  'pain',
  'lost morale',
  'magical pressure',
  'pushing past limits',
  'a failed Resistance Check',
] as const;
export type Cause = (typeof CAUSES)[number];

const Ally = v.object({ id: CharacterId, name: Name });
export type Ally = v.InferOutput<typeof Ally>;

const amount = Amount;
const note = v.optional(Remark);
const experience = wholeNumber('An amount', 1, LIMITS.tally);
/** The bubble or heart that was tapped, if one was. */
const tapped = v.optional(wholeNumber('A bubble or heart', 1, LIMITS.hp));
/** The id of the request that the action opens. It is given when the action is recorded. */
const opens = v.optional(RequestId);
const answers = RequestId;
const anyDice = listUpTo('dice', LIMITS.freeDice, wholeNumber('A die', 1, 100));
const statList = v.picklist(['stats', 'aspects', 'actions']);

/** What happens in the game. The dead take none of these. */
const PLAY = {
  takeStress: { amount, cause: v.optional(v.picklist(CAUSES)), note, tapped },
  eraseStress: { amount, tapped },
  fadeStress: { amount },
  resolveBreak: { note },
  takeDamage: { amount, note, tapped, opens },
  takeRawDamage: { raw: wholeNumber('Raw damage', 0, LIMITS.amount), note, opens },
  resist: { amount, answers },
  heal: { amount, tapped },
  boon: { tag: v.optional(ItemId), from: v.optional(Name) },
  /** It answers a roll when it is paid for from that roll's boons. */
  giveBoon: { ally: Ally, tagName: v.optional(Name), answers: v.optional(answers) },
  exhaustTag: { tag: ItemId },
  rest: {},
  quickRest: {},
  endTurn: { answers: v.optional(answers) },
  /** `inOrder` when the GM is keeping a turn order. */
  startFight: { inOrder: v.optional(Flag) },
  beginTurn: { opens },
  leaveFight: {},
  callCheck: { check: CalledCheck, opens },
  withdrawCall: { answers },
  /** Given by whoever holds the hidden difficulty, with no tap. */
  verdict: { outcome: Outcome, answers },
  setHurt: { hurt: Flag },
  useCard: {
    card: ItemId,
    cost: v.optional(Amount),
    ally: v.optional(Ally),
    thrown: v.optional(Throw),
    /** Left out when the table has played the hit, roll or condition with no record of it. */
    answers: v.optional(answers),
  },
  boost: { amount, from: Name },
  /** `ally` leads the group action that it is part of. */
  roll: { check: Check, thrown: Throw, opens, ally: v.optional(Ally) },
  assist: { ally: v.optional(Ally) },
  beAssisted: { from: Name },
  leadGroup: { stat: Name, opens },
  addToGroup: { result: GroupResult, answers },
  endGroup: { answers },
  takeHarm: { id: ItemId, name: Name, level: HarmLevel, opens },
  lowerHarm: { harm: ItemId, armour: Flag },
  treatHarm: { outcome: Outcome },
  markArmour: { by: v.picklist([1, -1]) },
  newJob: {},
  goWithout: {},
  settleOverindulging: { answers },
  doubleDown: { thrown: Throw, answers },
  correctRoll: { thrown: Throw, answers },
  setOutcome: { outcome: Outcome, answers },
  spendBoon: { on: v.picklist(['stress', 'tag', 'drive', 'story']), tag: v.optional(ItemId), answers },
  spendBane: { on: v.picklist(['stress', 'tension', 'complication']), answers },
  addBane: { answers },
  throwDice: { dice: anyDice, faces: anyDice, secret: v.optional(Flag) },
  buyTag: { id: ItemId, name: Name },
  raiseTag: { tag: ItemId, to: TagDesign.entries.stars },
  gainCondition: { condition: v.omit(Condition, ['level']), opens },
  count: { counter: ItemId, by: wholeNumber('A change in a counter', -LIMITS.tally, LIMITS.tally) },
  earn: { amount: experience },
  spend: { amount: experience },
  offerLastTask: { task: Remark, opens },
  withdrawLastTask: { answers },
  answerLastTask: { approved: Flag, answers },
  callDeathRoll: { opens },
  declineDeathRoll: { answers },
  rollForDeath: { die: wholeNumber('A d20', 1, 20), answers },
};

/** What is done to the sheet itself. A `save` puts a whole new item on it, and any other edit holds only what changed. */
const EDITS = {
  write: { field: v.picklist(['name', 'player', 'concept']), text: Name },
  setLook: { look: v.partial(Look) },
  setPicture: { picture: v.nullable(Picture) },
  setBoxes: { boxes: Boxes },
  setMaxHp: { maxHp: wholeNumber('Maximum HP', 1, LIMITS.hp) },
  setThreshold: { threshold: v.nullable(Amount) },
  setExperience: { earned: v.optional(Experience), spent: v.optional(Experience) },
  setRules: { rules: v.partial(Settings) },
  saveTag: { tag: TagDesign },
  saveCard: { card: CardDesign },
  saveStat: { list: statList, stat: Stat },
  saveCounter: { counter: CounterDesign },
  saveWeapon: { weapon: Weapon },
  editWeapon: { id: ItemId, changes: v.partial(v.omit(Weapon, ['id'])) },
  editTag: { id: ItemId, changes: v.partial(v.omit(TagDesign, ['id'])) },
  editCard: { id: ItemId, changes: v.partial(v.omit(CardDesign, ['id'])) },
  editStat: { list: statList, id: ItemId, changes: v.partial(v.omit(Stat, ['id'])) },
  editCounter: { id: ItemId, changes: v.partial(v.omit(CounterDesign, ['id'])) },
  writeNote: {
    id: ItemId,
    name: v.optional(Name),
    text: v.optional(Note.entries.text),
    /** The text that the writer started from, which tells their changes from anyone else's. */
    was: v.optional(Note.entries.text),
  },
  remove: { list: v.picklist(LISTS), id: ItemId },
  move: { list: v.picklist(LISTS), id: ItemId, before: v.nullable(ItemId) },
  nameTrauma: { id: ItemId, name: Name },
  revive: {},
  bench: { benched: Flag },
  bin: { binned: Flag },
  /** One half of an import that replaces a sheet: the old one goes to the bin as the new one leaves it. */
  swap: { binned: Flag },
};

const CAMPAIGN = { ...CAMPAIGN_PLAY, ...CAMPAIGN_EDITS };
const SHAPES = { ...PLAY, ...EDITS, ...CAMPAIGN };

type Shapes = typeof SHAPES;
export type ActionType = keyof Shapes;
type Fields<Shape extends v.ObjectEntries> = NonNullable<v.ObjectSchema<Shape, undefined>['~types']>['output'];
type Actions = { [Type in ActionType]: { type: Type } & Fields<Shapes[Type]> };
export type ActionOf<Type extends ActionType> = Actions[Type];
export type Action = Actions[ActionType];
export type CampaignAction = Actions[keyof typeof CAMPAIGN];
export type CharacterAction = Exclude<Action, CampaignAction>;

export const Action = v.variant(
  'type',
  Object.entries(SHAPES).map(([type, shape]) => v.object({ type: v.literal(type), ...shape })),
  'That is not an action Brink knows.',
) as unknown as v.GenericSchema<Action>;

export function isPlay(action: Action): boolean {
  return action.type in PLAY || action.type in CAMPAIGN_PLAY;
}

export function isCampaignAction(action: Action): action is CampaignAction {
  return action.type in CAMPAIGN;
}

/** The action, with this id for the request that it opens, if it opens one and has no id for it yet. */
export function withRequestId(action: Action, id: string): Action {
  return 'opens' in SHAPES[action.type] ? ({ opens: id, ...action } as Action) : action;
}
