import * as v from 'valibot';
import { Character, CharacterFields, impossibility } from '../rules/character.ts';
import { fieldsOfKit, newCharacter } from '../rules/creation.ts';
import type { DiceKind } from '../rules/dice/kind.ts';
import { listUpTo, Name } from '../rules/fields.ts';
import { byId, Card, Condition, Counter, Note, Stat, Tag, Trauma, Weapon } from '../rules/items.ts';
import { BLANK_CARD, LIBRARY } from '../rules/library.ts';
import { LIMITS } from '../rules/limits.ts';
import { OwnRules, ownRulesNamed } from '../rules/ownRules.ts';
import { isRefusal, refuse, type Refusal } from '../rules/refusal.ts';
import { contradiction, PRESETS, Settings } from '../rules/ruleSet.ts';
import { presetNamed } from '../rules/settings.ts';
import { statListOf } from '../rules/status.ts';
import { inAList, isSameName } from '../rules/words.ts';

// A character as a file may give it: all of an export's fields, or as little as a name and a rule set.

/** Stands for an origin that the file didn't give. An import finds or makes the real one. */
export const NO_ORIGIN = '000000000000';

/** Picks by the input, so that an error speaks of the form that was meant. With no input it describes both. */
export function either<First extends v.GenericSchema, Second extends v.GenericSchema>(
  isFirst: (input: unknown) => boolean,
  first: First,
  second: Second,
): v.GenericSchema<unknown, v.InferOutput<First> | v.InferOutput<Second>> {
  return v.lazy((input) => (input === undefined ? v.union([first, second]) : isFirst(input) ? first : second));
}

export const has =
  (field: string) =>
  (input: unknown): boolean =>
    typeof input === 'object' && input !== null && field in input;

const isText = (input: unknown): boolean => typeof input === 'string';
const JustAName = v.pipe(
  Name,
  v.transform((name) => ({ name })),
);

type Named<Item> = Partial<Item> & { name: string };

const Scores = v.pipe(
  v.record(Name, Stat.entries.value),
  v.transform((scores): Named<Stat>[] => Object.entries(scores).map(([name, value]) => ({ name, value }))),
);

type Items<Item> = v.GenericSchema<unknown, Named<Item>[]>;

/** `object` is valibot's plain or strict one, and so decides what becomes of an unknown key. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- The schema is where the type comes from.
function characterWith(
  object: <Entries extends v.ObjectEntries>(
    entries: Entries,
  ) => v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>>,
) {
  /** Each item needs only its name, and can be just that. */
  function items<Entries extends v.ObjectEntries>(
    what: string,
    most: number,
    item: v.ObjectSchema<Entries, undefined>,
  ): Items<v.InferOutput<typeof item>> {
    const partly = object({ ...v.partial(item).entries, name: Name });
    return listUpTo(what, most, either(isText, JustAName, partly)) as Items<v.InferOutput<typeof item>>;
  }
  const stats = (what: string): Items<Stat> => either(Array.isArray, items(what, LIMITS.stats, Stat), Scores);

  return object({
    $schema: v.optional(v.string()),
    ...v.partial(CharacterFields).entries,
    name: Name,
    /** A rule set's name, or settings that start from one. */
    rules: either(isText, Name, object({ ...v.partial(Settings).entries, from: v.optional(Name) })),
    stats: v.optional(stats('stats')),
    aspects: v.optional(stats('Aspects')),
    actions: v.optional(stats('actions')),
    tags: v.optional(items('tags', LIMITS.tags, Tag)),
    cards: v.optional(items('cards', LIMITS.cards, Card)),
    conditions: v.optional(items('conditions', LIMITS.conditions, Condition)),
    counters: v.optional(items('counters', LIMITS.counters, Counter)),
    weapons: v.optional(items('weapons', LIMITS.weapons, Weapon)),
    traumas: v.optional(items('traumas', LIMITS.traumas, Trauma)),
    notes: v.optional(items('notes', LIMITS.notes, Note)),
  });
}

/** An export, which has an origin, may carry other programs' keys. By hand, a misspelt one would silently take a default. */
export const WrittenCharacter = either(has('origin'), characterWith(v.object), characterWith(v.strictObject));
export type WrittenCharacter = v.InferOutput<typeof WrittenCharacter>;

function rulesOf(written: WrittenCharacter['rules'], known: OwnRules[]): OwnRules | Refusal {
  const { from = 'Stars', ...changes } = typeof written === 'string' ? { from: written } : written;
  const base = presetNamed(from) ?? ownRulesNamed(known, from);
  if (!base) {
    const names = [...PRESETS.map(({ name }) => name), ...known.map(({ rules }) => rules.name)];
    return refuse(`There is no rule set called “${from}”. There are ${inAList(names.slice(0, 10))}.`);
  }
  const rules = { ...base.rules, ...changes };
  const clash = contradiction(rules);
  return clash ? refuse(clash) : { ...base, rules };
}

/**
 * A list whose items all have ids, as an export's do, is the whole list. Any other is laid over what a new character has:
 * an item changes its namesake, or is added with `defaults` for what it leaves out.
 */
function laidOver<Item extends { id: string; name: string }>(
  held: Item[],
  written: Named<Item>[] | undefined,
  defaults: (item: Named<Item>) => Omit<Item, 'id' | 'name'>,
): Item[] {
  if (!written) return held;
  const base = written.every(({ id }) => id !== undefined) ? [] : held;
  const namesakeOf = (item: Named<Item>): Item | undefined => base.find(({ name }) => isSameName(name, item.name));
  const added = written.flatMap((item, index) =>
    namesakeOf(item) ? [] : ({ id: `written${index}`, ...defaults(item), ...item } as Item),
  );
  return [
    ...base.map((own) => ({ ...own, ...written.findLast((item) => namesakeOf(item) === own), name: own.name })),
    ...added,
  ];
}

/** `known` are the rule sets that it may name, besides the presets. */
export function completed({ $schema: _, ...written }: WrittenCharacter, known: OwnRules[]): Character | Refusal {
  const own = rulesOf(written.rules, known);
  if (isRefusal(own)) return own;
  const { rules, kit } = own;
  const blank = { ...newCharacter(rules, NO_ORIGIN, 0), ...fieldsOfKit(rules, kit) };
  // Whoever writes "stats" by hand means whichever list these rules roll.
  const lists = written.stats?.some(({ id }) => id === undefined)
    ? { ...written, stats: undefined, [statListOf(rules)]: written.stats }
    : written;
  const statsIn = (list: DiceKind['statList']): Stat[] => laidOver(blank[list], lists[list], () => ({ value: 1 }));
  const aspects = statsIn('aspects');
  const character: Character = {
    ...blank,
    hp: written.maxHp ?? blank.hp,
    ...written,
    rules,
    stats: statsIn('stats'),
    aspects,
    actions: statsIn('actions'),
    tags: laidOver(blank.tags, written.tags, () => ({ stars: 1, exhausted: false })),
    cards: laidOver(blank.cards, written.cards, ({ name }) => ({
      ...(LIBRARY.find((card) => isSameName(card.name, name)) ?? BLANK_CARD),
      used: false,
    })),
    conditions: laidOver(blank.conditions, written.conditions, () => ({})),
    counters: laidOver(blank.counters, written.counters, () => ({ value: 0, max: null })),
    weapons: laidOver(blank.weapons, written.weapons, () => ({ aspect: 'control', die: 6 as const, load: 1 })).map(
      (weapon) => ({
        ...weapon,
        aspect:
          (byId(aspects, weapon.aspect) ?? aspects.find(({ name }) => isSameName(name, weapon.aspect)))?.id ??
          weapon.aspect,
      }),
    ),
    traumas: laidOver(blank.traumas, written.traumas, () => ({})),
    notes: laidOver(blank.notes, written.notes, () => ({ text: '' })),
  };
  const wrong = impossibility(character);
  return wrong ? refuse(wrong) : character;
}
