import * as v from 'valibot';
import { Amount, Flag, Hp, ItemId, Name, phraseUpTo, textUpTo, wholeNumber } from './fields.ts';
import { LIMITS } from './limits.ts';

// The things a sheet holds lists of. A design is the part that an editor writes; the rest changes in play.

export const TagDesign = v.object({ id: ItemId, name: Name, stars: wholeNumber('A tag’s stars', 1, LIMITS.stars) });
export type TagDesign = v.InferOutput<typeof TagDesign>;
export const Tag = v.object({ ...TagDesign.entries, exhausted: Flag });
export type Tag = v.InferOutput<typeof Tag>;

export const SOURCES = ['Domain', 'Species', 'Background', 'Other'] as const;
export const EFFECTS = [
  'text',
  'recover',
  'heal',
  'reduce',
  'reroll',
  'boost',
  'avoid',
  'damage',
  'unhurt',
  'passive',
] as const;
export type Effect = (typeof EFFECTS)[number];

export const CardDesign = v.object({
  id: ItemId,
  name: Name,
  source: v.picklist(SOURCES),
  text: phraseUpTo('A card’s text', LIMITS.cardText),
  /** Null where the player chooses the cost on each use. */
  stressCost: v.nullable(wholeNumber('A card’s cost', 0, LIMITS.amount)),
  hpCost: Hp,
  limit: v.picklist(['none', 'turn', 'rest']),
  effect: v.picklist(EFFECTS),
  amount: Amount,
  boxes: wholeNumber('A change in boxes', 1 - LIMITS.boxes, LIMITS.boxes - 1),
  /** A counter that each use changes by `counterBy`, which is below 0 for a cost. */
  counter: v.optional(v.nullable(ItemId)),
  counterBy: v.optional(wholeNumber('A change in a counter', -LIMITS.tally, LIMITS.tally)),
});
export type CardDesign = v.InferOutput<typeof CardDesign>;
export const Card = v.object({ ...CardDesign.entries, used: Flag });
export type Card = v.InferOutput<typeof Card>;

export const Stat = v.object({
  id: ItemId,
  name: Name,
  value: wholeNumber('A stat', 0, LIMITS.stat),
  /** The attribute that an action belongs to. */
  attribute: v.optional(Name),
});
export type Stat = v.InferOutput<typeof Stat>;

/** Past level 3, harm is catastrophic. */
export const HarmLevel = wholeNumber('A level of harm', 1, 4);

/** One with a level is harm. */
export const Condition = v.object({ id: ItemId, name: Name, level: v.optional(HarmLevel) });
export type Condition = v.InferOutput<typeof Condition>;

/** Its name is empty until the player gives one. */
export const Trauma = v.object({ id: ItemId, name: Name });
export type Trauma = v.InferOutput<typeof Trauma>;

export const CounterDesign = v.object({
  id: ItemId,
  name: Name,
  max: v.nullable(wholeNumber('A counter’s maximum', 1, LIMITS.tally)),
  resets: v.optional(v.picklist(['never', 'turn', 'fight', 'rest'])),
  resetTo: v.optional(wholeNumber('The number that a counter returns to', -LIMITS.amount, LIMITS.tally)),
  /** Whether the party screen shows it. Unless told, it shows those that come with the rules. */
  onCard: v.optional(Flag),
});
export type CounterDesign = v.InferOutput<typeof CounterDesign>;
export const Counter = v.object({
  ...CounterDesign.entries,
  value: wholeNumber('A counter', -LIMITS.amount, LIMITS.tally),
  /** What the rules use it as, whatever it is called. */
  role: v.optional(v.picklist(['drive', 'load'])),
});
export type Counter = v.InferOutput<typeof Counter>;

export const LoadCost = wholeNumber('A Load cost', 0, LIMITS.stat);

export const WEAPON_DICE = [4, 6, 8, 10, 12, 20] as const;

export const Weapon = v.object({
  id: ItemId,
  name: Name,
  aspect: ItemId,
  die: v.picklist(WEAPON_DICE),
  load: LoadCost,
});
export type Weapon = v.InferOutput<typeof Weapon>;

export const Note = v.object({ id: ItemId, name: Name, text: textUpTo('A note', LIMITS.noteText) });
export type Note = v.InferOutput<typeof Note>;

export function byId<Item extends { id: string }>(items: Item[], id: string | null | undefined): Item | undefined {
  return items.find((item) => item.id === id);
}

/** The list with this item in place of its namesake by id, or else at the end. */
export function withItem<Item extends { id: string }>(items: Item[], item: Item): Item[] {
  return byId(items, item.id) ? items.map((held) => (held.id === item.id ? item : held)) : [...items, item];
}

export function withoutItem<Item extends { id: string }>(items: Item[], id: string | null): Item[] {
  return items.filter((item) => item.id !== id);
}

export function repeatsAnId(items: { id: string }[]): boolean {
  return new Set(items.map(({ id }) => id)).size < items.length;
}
