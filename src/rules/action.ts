import * as v from 'valibot';
import { LISTS } from './character.ts';
import { Check, Throw } from './dice.ts';
import { CardDesign, Condition, CounterDesign, Note, Stat, TagDesign } from './items.ts';
import { Amount, Boxes, CharacterId, Experience, Flag, ItemId, LIMITS, Name, Remark, wholeNumber } from './limits.ts';
import { RuleSet } from './ruleSet.ts';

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

/** What happens in the game. The dead take none of these. */
const PLAY = {
  takeStress: { amount, cause: v.optional(v.picklist(CAUSES)), note },
  eraseStress: { amount },
  fadeStress: { amount },
  resolveBreak: { note },
  takeDamage: { amount, note },
  takeRawDamage: { raw: wholeNumber('Raw damage', 0, LIMITS.amount), note },
  resist: { amount },
  heal: { amount },
  boon: { tag: v.optional(ItemId), from: v.optional(Name) },
  giveBoon: { ally: Ally, tagName: v.optional(Name) },
  exhaustTag: { tag: ItemId },
  rest: {},
  quickRest: {},
  endTurn: {},
  startFight: {},
  setHurt: { hurt: Flag },
  useCard: { card: ItemId, cost: v.optional(Amount), ally: v.optional(Ally), thrown: v.optional(Throw) },
  boost: { amount, from: Name },
  roll: { check: Check, thrown: Throw },
  gainCondition: { condition: Condition },
  count: { counter: ItemId, by: wholeNumber('A change in a counter', -LIMITS.amount, LIMITS.amount) },
  earn: { amount },
  spend: { amount },
  offerLastTask: { task: Remark },
  withdrawLastTask: {},
  answerLastTask: { approved: Flag },
  callDeathRoll: {},
  declineDeathRoll: {},
  rollForDeath: { die: wholeNumber('A d20', 1, 20) },
};

/** What is done to the sheet itself. */
const EDITS = {
  write: { field: v.picklist(['name', 'player', 'concept']), text: Name },
  setBoxes: { boxes: Boxes },
  setMaxHp: { maxHp: wholeNumber('Maximum HP', 1, LIMITS.hp) },
  setThreshold: { threshold: v.nullable(Amount) },
  setExperience: {
    earned: Experience,
    spent: Experience,
  },
  setRules: { rules: RuleSet },
  saveTag: { tag: TagDesign },
  saveCard: { card: CardDesign },
  saveStat: { list: v.picklist(['stats', 'aspects']), stat: Stat },
  saveCounter: { counter: CounterDesign },
  writeNote: { id: ItemId, name: v.optional(Name), text: v.optional(Note.entries.text) },
  remove: { list: v.picklist(LISTS), id: ItemId },
  revive: {},
  bench: { benched: Flag },
  bin: { binned: Flag },
};

type Shapes = typeof PLAY & typeof EDITS;
export type ActionType = keyof Shapes;
type Fields<Shape extends v.ObjectEntries> = NonNullable<v.ObjectSchema<Shape, undefined>['~types']>['output'];
type Actions = { [Type in ActionType]: { type: Type } & Fields<Shapes[Type]> };
export type ActionOf<Type extends ActionType> = Actions[Type];
export type Action = Actions[ActionType];

const SCHEMAS = new Map<unknown, v.GenericSchema>(
  Object.entries({ ...PLAY, ...EDITS }).map(([type, shape]) => [type, v.object({ type: v.literal(type), ...shape })]),
);
const Unknown = v.never('That is not an action Brink knows.');

/** Looks the schema up by type: `variant` would try each in turn, on every tap and every stored line. */
export const Action = v.lazy(
  (input) => SCHEMAS.get((input as { type?: unknown } | null)?.type) ?? Unknown,
) as v.GenericSchema<Action>;

export function isPlay(action: Action): boolean {
  return action.type in PLAY;
}
