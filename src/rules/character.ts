import * as v from 'valibot';
import { Check, Outcome, Throw } from './dice/check.ts';
import {
  Amount,
  Boxes,
  CharacterId,
  checked,
  Experience,
  Flag,
  Hp,
  ItemId,
  listUpTo,
  Name,
  Remark,
  Time,
  tooMany,
  wholeNumber,
} from './fields.ts';
import { Card, Condition, Counter, Note, Stat, Tag, Trauma, Weapon, repeatsAnId } from './items.ts';
import { LIMITS } from './limits.ts';
import { Look, Picture } from './look.ts';
import { grouped } from './notation.ts';
import { sum } from './numbers.ts';
import { latestRequest, OpenRequest } from './requests.ts';
import { RuleSet } from './ruleSet.ts';
import { boxesOf, unclampedBoxes } from './status.ts';

const Stress = wholeNumber('Stress', 0, LIMITS.boxes);

/** From a rule set's number to the character's own under that rule set. */
const OwnNumbers = (Own: v.GenericSchema<number>): v.GenericSchema<Record<string, number>> =>
  v.record(v.pipe(v.string(), v.regex(/^\d\d?$/, 'This key must be a number of boxes or HP.')), Own);

const LastRoll = v.object({
  check: Check,
  thrown: Throw,

  /** The die thrown on doubling down. */
  second: v.optional(Throw),
  /** The outcome that the table set in place of the dice's. */
  ruled: v.optional(Outcome),
  /** How it went against a hidden difficulty. */
  judged: v.optional(Outcome),
  rerolled: v.optional(Flag),
  /** Banes that the GM has bought with Tension. */
  addedBanes: v.optional(wholeNumber('Added banes', 0, LIMITS.amount)),
  /** How many of its boons or banes are gone. */
  spent: v.optional(wholeNumber('Boons or banes spent', 0, LIMITS.tally)),
  addedDamage: v.optional(wholeNumber('Added damage', 0, LIMITS.tally)),
  /** What failing cost, to give back if a reroll passes. */
  paid: v.object({
    stress: Stress,
    hp: Hp,
    broke: Flag,
    hurt: Flag,
    /** The stress that was marked before, if the stake brought a trauma. */
    beforeTrauma: v.optional(Stress),
  }),
});
export type LastRoll = v.InferOutput<typeof LastRoll>;

export const CharacterFields = v.object({
  /** Stays the same through files and links, so that an import recognises a character who is already here. */
  origin: CharacterId,
  /** The origin of the dead character whom this one succeeds. */
  predecessor: v.nullable(CharacterId),
  name: Name,
  player: Name,
  concept: Name,
  ...v.partial(Look).entries,
  picture: v.optional(Picture),
  rules: RuleSet,
  /** The character's own number of boxes, before cards. */
  boxes: Boxes,
  stress: Stress,
  stressBreak: Flag,
  traumas: listUpTo('traumas', LIMITS.traumas, Trauma),
  armourUsed: v.optional(wholeNumber('Armour used', 0, LIMITS.armour)),
  /** The filled segments of the healing clock. */
  healing: v.optional(wholeNumber('The healing clock', 0, 3)),
  /** The teammate whose die waits for the next roll. */
  assistedBy: v.optional(Name),
  maxHp: Hp,
  hp: Hp,
  /** Where the character's boxes or maximum HP differed from those of earlier rules, kept for a return to them. */
  formerBoxes: OwnNumbers(Boxes),
  formerMaxHp: OwnNumbers(wholeNumber('Maximum HP', 1, LIMITS.hp)),
  threshold: v.nullable(Amount),
  hurt: Flag,
  boost: wholeNumber('A boost', 0, LIMITS.amount),
  lastRoll: v.nullable(LastRoll),
  /** How they answered the latest called check, which outlasts that roll. */
  lastAnswer: v.optional(v.object({ call: ItemId, total: v.optional(v.number()), outcome: v.optional(Outcome) })),
  /** The GM is keeping a turn order, so a turn ends only once it has come. */
  inFight: v.optional(Flag),
  requests: listUpTo('open requests', LIMITS.conditions + 15, OpenRequest),
  /** Since last going out. */
  madeDeathRoll: Flag,
  dead: Flag,
  /** The last task that they died doing. */
  epitaph: v.optional(Remark),
  earned: Experience,
  spent: Experience,
  stats: listUpTo('stats', LIMITS.stats, Stat),
  aspects: listUpTo('Aspects', LIMITS.stats, Stat),
  /** Empty unless the dice use them, or did. */
  actions: listUpTo('actions', LIMITS.stats, Stat),
  tags: listUpTo('tags', LIMITS.tags, Tag),
  cards: listUpTo('cards', LIMITS.cards, Card),
  conditions: listUpTo('conditions', LIMITS.conditions, Condition),
  counters: listUpTo('counters', LIMITS.counters, Counter),
  weapons: listUpTo('weapons', LIMITS.weapons, Weapon),
  notes: listUpTo('notes', LIMITS.notes, Note),
  /** The character's place in the party's order. The name is the stored format's: elsewhere a seat is at a live table. */
  seat: Time,
  benched: Flag,
  binned: Flag,
});
export type Character = v.InferOutput<typeof CharacterFields>;

export const LISTS = [
  'stats',
  'aspects',
  'actions',
  'traumas',
  'tags',
  'cards',
  'conditions',
  'counters',
  'weapons',
  'notes',
] as const;
export type ListName = (typeof LISTS)[number];

function textLength(character: Character): number {
  // Drive and Load come with the rules, and must fit on a sheet that is otherwise full.
  const items = LISTS.flatMap((list): { name: string; text?: string; role?: string }[] => character[list]).filter(
    ({ role }) => !role,
  );
  const ownText = character.name.length + character.player.length + character.concept.length;
  return ownText + sum(items.map((item) => item.name.length + (item.text?.length ?? 0)));
}

/** The limit that this character is past, if any. */
export function brokenLimit(character: Character): string | undefined {
  for (const list of LISTS) {
    const max = LIMITS[list === 'aspects' || list === 'actions' ? 'stats' : list];
    if (character[list].length > max) return tooMany(list === 'aspects' ? 'Aspects' : list, max);
  }
  if (character.actions.some(({ value }) => value > LIMITS.rating)) return `An action has up to ${LIMITS.rating} dots.`;
  if (unclampedBoxes(character) > LIMITS.boxes) return `A track can have up to ${LIMITS.boxes} boxes, counting cards.`;
  if (textLength(character) > LIMITS.sheetText) {
    return `A sheet can hold up to ${grouped(LIMITS.sheetText)} characters of text. Shorten a note or a card first.`;
  }
  return undefined;
}

/** Why no play could lead to this sheet, if none could. */
export function impossibility(character: Character): string | undefined {
  const { stress, hp, maxHp } = character;
  const hit = latestRequest(character, 'hit');
  if (stress > boxesOf(character)) return `Stress is ${stress}, on a track of ${boxesOf(character)} boxes.`;
  if (hp > maxHp) return `HP is ${hp}, above its maximum of ${maxHp}.`;
  if (character.rules.hp > 0 && maxHp === 0) return 'Maximum HP must be at least 1 under rules with HP.';
  if (hit && (hit.hpBefore > maxHp || hp !== Math.max(0, hit.hpBefore - hit.size)))
    return 'The last hit doesn’t match HP.';
  const questions = character.requests.map(
    (request) => request.kind + ('condition' in request ? request.condition : ''),
  );
  if (new Set(questions).size < questions.length) return 'The same request is open twice.';
  if (character.spent > character.earned) return 'More experience is spent than was earned.';
  if (character.counters.some(({ value, max }) => max !== null && value > max))
    return 'A counter is above its maximum.';
  const repeats = LISTS.find((list) => repeatsAnId(character[list]));
  return repeats ? `Two ${repeats} share one id.` : brokenLimit(character);
}

export const Character = checked(CharacterFields, impossibility);
