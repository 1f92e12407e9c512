import fc from 'fast-check';
import { CAUSES, type Action, type ActionOf, type ActionType, type CharacterAction } from '../../src/rules/action.ts';
import { type Character, LISTS } from '../../src/rules/character.ts';
import { Check, Throw } from '../../src/rules/dice/check.ts';
import { EFFECTS, SOURCES, WEAPON_DICE, type CardDesign } from '../../src/rules/items.ts';
import { COLOURS } from '../../src/rules/look.ts';
import { COMBINED, FORGED, PRESSURE, STARS, withDice, type RuleSet } from '../../src/rules/ruleSet.ts';
import { COMBINED_WITH_RESIST, NINE_BOXES, playWhatIsLegal, PRESSURE_WITH_RESIST, sheet } from './characters.ts';
import { times } from './journals.ts';

/** Options for `fc.assert` that try the same cases on every run. */
export function seeded(numRuns: number): { seed: number; numRuns: number } {
  return { seed: 20, numRuns };
}

const between = (min: number, max: number) => fc.integer({ min, max });
const optional = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
const nullable = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { freq: 3 });
const mostly = <Value>(usual: fc.Arbitrary<Value>, rare: fc.Arbitrary<Value>) =>
  fc.oneof({ arbitrary: usual, weight: 7 }, rare);

const flag = fc.boolean();
const amount = mostly(between(1, 3), between(1, 99));
// So few ids that actions keep meeting the items that earlier ones made.
const id = fc.constantFrom('a', 'b', 'c');
const request = fc.constantFrom('x', 'y');
const tapped = fc.constant(undefined);
/** Some of these fields, as an edit carries them. */
const someOf = <Fields extends object>(whole: fc.Arbitrary<Fields>) =>
  fc
    .tuple(whole, fc.nat(1023))
    .map(
      ([fields, mask]) =>
        Object.fromEntries(
          Object.entries(fields).filter(([field], index) => field !== 'id' && (mask >> index) % 2 === 1),
        ) as Partial<Fields>,
    );
const ally = fc.constant({ id: 'bbbbbbbbbbbb', name: 'Bram' });

const anyName = mostly(
  fc.constantFrom('Ada', 'Dazed', '', ' ', 'Dr. “Q”: <b>&\\', '李雷 🎲', 'שלום', 'x'.repeat(200)),
  fc.string({ unit: 'binary', maxLength: 12 }),
);

const houseRules: fc.Arbitrary<RuleSet> = fc
  .record({
    name: fc.constantFrom('', 'Ours'),
    traumas: mostly(fc.constant(0), between(1, 4)),
    harm: flag,
    armour: between(0, 2),
    vice: flag,
    boxes: between(1, 20),
    bands: fc.uniqueArray(fc.record({ from: between(1, 20), modifier: between(-20, 20) }), {
      selector: (band) => band.from,
      maxLength: 4,
    }),
    fullIsOut: flag,
    overflow: flag,
    hp: mostly(between(0, 6), between(0, 50)),
    tags: flag,
    cards: flag,
    quickRest: between(0, 4),
    fullRest: fc.constantFrom('Rest', 'Downtime'),
    deathRoll: flag,
    resist: flag,
    dice: fc.constantFrom('d20', 'd4', 'd6'),
    criticals: between(0, 2),
    drive: flag,
    attacks: flag,
  })
  .map((rules) => ({
    ...withDice({ ...rules, drive: rules.drive && rules.tags }, rules.dice),
    bands: rules.bands
      .filter((band) => rules.dice === 'd20' && band.from <= rules.boxes)
      .toSorted((one, other) => one.from - other.from),
    overflow: rules.overflow && rules.hp > 0,
    traumas: rules.fullIsOut || rules.overflow ? 0 : rules.traumas,
    armour: rules.harm ? rules.armour : 0,
    resist: rules.resist && rules.hp > 0,
    deathRoll: rules.deathRoll && rules.fullIsOut,
  }));

const anyRuleSet: fc.Arbitrary<RuleSet> = fc.oneof(
  fc.constantFrom(STARS, PRESSURE, COMBINED, NINE_BOXES, FORGED, { ...FORGED, cards: true, boxes: 3 }),
  fc.constantFrom(PRESSURE_WITH_RESIST, { ...COMBINED_WITH_RESIST, deathRoll: true }),
  houseRules,
);

const anyTag = fc.record({ id, name: anyName, stars: between(1, 5) });

const anyCard: fc.Arbitrary<CardDesign> = fc.record({
  id,
  name: anyName,
  source: fc.constantFrom(...SOURCES),
  text: anyName,
  stressCost: nullable(mostly(between(0, 2), between(0, 99))),
  hpCost: mostly(fc.constant(0), between(0, 6)),
  limit: fc.constantFrom('none', 'turn', 'rest'),
  effect: fc.constantFrom(...EFFECTS),
  amount,
  boxes: mostly(between(-1, 1), between(-19, 19)),
});

const anyStat = fc.record({ id, name: anyName, value: between(0, 20) });
const anyCounter = fc.record({ id, name: anyName, max: nullable(amount) });
const anyWeapon = fc.record({
  id,
  name: anyName,
  aspect: id,
  die: fc.constantFrom(...WEAPON_DICE),
  load: between(0, 3),
});
const statList = fc.constantFrom('stats', 'aspects', 'actions');

const anyCheck: fc.Arbitrary<Check> = fc.record({
  dice: fc.constantFrom('d20', 'd4', 'd6'),
  purpose: fc.constantFrom(...times(6, undefined), 'resist', 'vice', 'vice', 'heal'),
  pushes: mostly(fc.constant(undefined), fc.constant(['die'])),
  parts: fc.array(fc.record({ name: anyName, value: between(-3, 5) }), { minLength: 1, maxLength: 3 }),
  tag: mostly(fc.constant(null), nullable(id)),
  boost: between(0, 2),
  difficulty: nullable(between(1, 20)),
  stake: nullable(amount),
  criticals: between(0, 2),
  boons: mostly(fc.constant(true), flag),
  hidden: mostly(fc.constant(undefined), fc.constant(true)),
  call: mostly(fc.constant(undefined), request),
  load: between(0, 2),
});

const anyThrow: fc.Arbitrary<Throw> = fc.oneof(
  fc.record({ kind: fc.constant('rolled'), faces: fc.array(between(1, 4), { minLength: 1, maxLength: 2 }) }),
  fc.record({ kind: fc.constant('typed'), natural: between(1, 20) }),
  fc.record({ kind: fc.constant('judged'), passed: flag }),
  fc.record({ kind: fc.constant('untold') }),
);

type FieldsOf<Type extends ActionType> = {
  [Field in Exclude<keyof ActionOf<Type>, 'type'>]: fc.Arbitrary<ActionOf<Type>[Field]>;
};

const FIELDS: { [Type in CharacterAction['type']]: FieldsOf<Type> } = {
  takeStress: { amount, cause: optional(fc.constantFrom(...CAUSES)), note: optional(anyName), tapped },
  eraseStress: { amount, tapped },
  fadeStress: { amount },
  resolveBreak: { note: optional(anyName) },
  takeDamage: { amount, note: optional(anyName), tapped, opens: request },
  takeRawDamage: { raw: between(0, 12), note: optional(anyName), opens: request },
  resist: { amount: between(1, 2), answers: request },
  heal: { amount, tapped },
  boon: { tag: optional(id), from: optional(anyName) },
  giveBoon: { ally, tagName: optional(anyName), answers: optional(request) },
  exhaustTag: { tag: id },
  rest: {},
  quickRest: {},
  endTurn: { answers: optional(request) },
  startFight: { inOrder: optional(flag) },
  beginTurn: { opens: request },
  leaveFight: {},
  callCheck: {
    check: fc.record({
      stat: fc.constant('Agility'),
      difficulty: nullable(between(1, 20)),
      hidden: flag,
      stake: nullable(amount),
    }),
    opens: request,
  },
  withdrawCall: { answers: request },
  verdict: { outcome: fc.constantFrom(-2, -1, 1, 2), answers: request },
  addBane: { answers: request },
  setHurt: { hurt: flag },
  useCard: { card: id, cost: amount, ally: optional(ally), thrown: optional(anyThrow), answers: optional(request) },
  boost: { amount, from: anyName },
  roll: { check: anyCheck, thrown: anyThrow, opens: request, ally: fc.constant(undefined) },
  assist: { ally: optional(ally) },
  beAssisted: { from: anyName },
  leadGroup: { stat: anyName, opens: request },
  addToGroup: {
    result: fc.record({ name: anyName, seat: amount, outcome: fc.constantFrom(-1, 0.5, 2) }),
    answers: request,
  },
  endGroup: { answers: request },
  takeHarm: { id, name: anyName, level: between(1, 4), opens: request },
  lowerHarm: { harm: id, armour: flag },
  treatHarm: { outcome: fc.constantFrom(-1, 0.5, 1, 2) },
  markArmour: { by: fc.constantFrom(1, -1) },
  newJob: {},
  goWithout: {},
  settleOverindulging: { answers: request },
  nameTrauma: { id: fc.constant('trauma1'), name: anyName },
  doubleDown: { thrown: anyThrow, answers: request },
  correctRoll: { thrown: anyThrow, answers: request },
  setOutcome: { outcome: fc.constantFrom(-4, -1, 1, 2, 4), answers: request },
  spendBoon: { on: fc.constantFrom('stress', 'tag', 'drive', 'story'), tag: id, answers: request },
  spendBane: { on: fc.constantFrom('stress', 'tension', 'complication'), answers: request },
  throwDice: { dice: fc.constant([6, 8]), faces: fc.array(between(1, 8), { minLength: 2, maxLength: 2 }) },
  buyTag: { id, name: anyName },
  raiseTag: { tag: id, to: between(2, 5) },
  setLook: { look: fc.record({ colour: fc.constantFrom(...COLOURS) }) },
  setPicture: { picture: nullable(fc.constant('data:image/jpeg;base64,AAAA')) },
  saveWeapon: { weapon: anyWeapon },
  editWeapon: { id, changes: someOf(anyWeapon) },
  move: { list: fc.constantFrom(...LISTS), id, before: nullable(id) },
  gainCondition: { condition: fc.record({ id, name: anyName }), opens: request },
  count: { counter: id, by: between(-99, 99) },
  earn: { amount },
  spend: { amount },
  offerLastTask: { task: anyName, opens: request },
  withdrawLastTask: { answers: request },
  answerLastTask: { approved: flag, answers: request },
  callDeathRoll: { opens: fc.constant('x') },
  declineDeathRoll: { answers: mostly(fc.constant('x'), request) },
  rollForDeath: { die: fc.constantFrom(1, 2, 19, 20), answers: mostly(fc.constant('x'), request) },
  write: { field: fc.constantFrom('name', 'player', 'concept'), text: anyName },
  setBoxes: { boxes: between(1, 20) },
  setMaxHp: { maxHp: between(1, 50) },
  setThreshold: { threshold: nullable(amount) },
  setExperience: { earned: between(0, 99_999), spent: between(0, 99_999) },
  setRules: { rules: fc.oneof(anyRuleSet, someOf(anyRuleSet)) },
  saveTag: { tag: anyTag },
  saveCard: { card: anyCard },
  saveStat: { list: statList, stat: anyStat },
  saveCounter: { counter: anyCounter },
  editTag: { id, changes: someOf(anyTag) },
  editCard: { id, changes: someOf(anyCard) },
  editStat: { list: statList, id, changes: someOf(anyStat) },
  editCounter: { id, changes: someOf(anyCounter) },
  writeNote: { id, name: optional(anyName), text: optional(anyName), was: optional(anyName) },
  remove: { list: fc.constantFrom(...LISTS), id },
  revive: {},
  bench: { benched: flag },
  bin: { binned: flag },
  swap: { binned: flag },
};

export const ACTION_TYPES = Object.keys(FIELDS) as CharacterAction['type'][];

/** These come up more often, since the rules that are hardest to get right follow them. */
const COMMON: ActionType[] = [
  'takeStress',
  'takeDamage',
  'resist',
  'useCard',
  'roll',
  'setOutcome',
  'spendBoon',
  'verdict',
  'addBane',
  'raiseTag',
  'doubleDown',
  'offerLastTask',
  'answerLastTask',
  'takeHarm',
  'leadGroup',
  'endGroup',
  'settleOverindulging',
  'callDeathRoll',
  'declineDeathRoll',
];

function anyActionOf(type: ActionType): fc.Arbitrary<Action> {
  return fc.record({ type: fc.constant(type), ...FIELDS[type] }, { noNullPrototype: true }) as fc.Arbitrary<Action>;
}

/** A well-formed action, which the rules may still refuse. */
export const anyAction: fc.Arbitrary<Action> = fc.oneof(
  ...ACTION_TYPES.map((type) => ({
    arbitrary: anyActionOf(type),
    weight: COMMON.includes(type) ? 6 : 1,
  })),
);

export function anyActions(maxLength: number): fc.Arbitrary<Action[]> {
  return fc.array(anyAction, { maxLength, size: 'max' });
}

/** A character that play can reach: a new one, given some cards and tags, and then played for a while. */
export const anyCharacter: fc.Arbitrary<Character> = fc
  .tuple(
    anyRuleSet,
    fc.array(anyActionOf('saveCard'), { maxLength: 6 }),
    fc.array(anyActionOf('saveTag'), { maxLength: 3 }),
    anyActions(15),
  )
  .map(([rules, ...actions]) => playWhatIsLegal(sheet(rules), actions.flat()));
