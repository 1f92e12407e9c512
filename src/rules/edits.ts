import type { ActionOf } from './action.ts';
import type { Character, ListName } from './character.ts';
import { keptInRange } from './counters.ts';
import { byId, type CardDesign, type CounterDesign, type TagDesign, withItem, withoutItem } from './items.ts';
import { nothingToDo, refuse, UNCHANGED, type Refusal } from './refusal.ts';
import { closeRequests } from './requests.ts';
import { boxesOf, isDown, isOut } from './status.ts';
import { nameOf } from './words.ts';

function alreadyHas<Fields extends object>(held: Fields, changes: Partial<Fields>): boolean {
  return (Object.keys(changes) as (keyof Fields)[]).every((field) => held[field] === changes[field]);
}

export function setFields(character: Character, changes: Partial<Character>): Character | Refusal {
  return alreadyHas(character, changes) ? UNCHANGED : { ...character, ...changes };
}

/** After the track changes size: stress above it is dropped with no damage, and whoever was out stays out. */
export function refitTrack(before: Character, after: Character): Character {
  const boxes = boxesOf(after);
  const stress =
    isOut(before) && after.rules.fullIsOut ? boxes : Math.min(after.stress, boxes - Number(after.rules.traumas > 0));
  return stress === after.stress ? after : { ...after, stress };
}

/** A higher maximum keeps the damage taken, and doesn't lift a Down character. */
export function setMaxHp(character: Character, maxHp: number): Character | Refusal {
  if (maxHp === character.maxHp) return UNCHANGED;
  const gained = isDown(character) ? 0 : Math.max(0, maxHp - character.maxHp);
  return { ...closeRequests(character, 'hit'), maxHp, hp: Math.min(maxHp, character.hp + gained) };
}

export function saveItem<List extends ListName>(
  character: Character,
  list: List,
  item: Character[List][number],
): Character | Refusal {
  const items: Character[ListName][number][] = character[list];
  const held = byId(items, item.id);
  return held && alreadyHas(held, item) ? UNCHANGED : { ...character, [list]: withItem(items, item) };
}

export function saveTag(character: Character, tag: TagDesign): Character | Refusal {
  return saveItem(character, 'tags', { ...tag, exhausted: byId(character.tags, tag.id)?.exhausted ?? false });
}

export function saveCard(character: Character, card: CardDesign): Character | Refusal {
  const used = card.limit !== 'none' && (byId(character.cards, card.id)?.used ?? false);
  return saveItem(character, 'cards', { ...card, used });
}

export function saveCounter(character: Character, counter: CounterDesign): Character | Refusal {
  const held = byId(character.counters, counter.id);
  return saveItem(character, 'counters', keptInRange({ ...held, ...counter, value: held?.value ?? 0 }));
}

/** Puts an item just ahead of another, or last. Naming a neighbour, and no position, holds when the list has changed. */
export function move(character: Character, { list, id, before }: ActionOf<'move'>): Character | Refusal {
  const items: { id: string }[] = character[list];
  const [item, others] = [byId(items, id), withoutItem(items, id)];
  const place = before === null ? others.length : others.findIndex((other) => other.id === before);
  if (!item || place === -1) return nothingToDo('That is no longer on this sheet.');
  return items[place] === item ? UNCHANGED : { ...character, [list]: others.toSpliced(place, 0, item) };
}

/** Saves the item with these changes, leaving its other fields as they are by now. */
export function edit<Item extends { id: string }>(
  items: Item[],
  { id, changes }: { id: string; changes: Partial<NoInfer<Item>> },
  save: (item: Item) => Character | Refusal,
): Character | Refusal {
  const held = byId(items, id);
  return held ? save({ ...held, ...changes }) : refuse('That is no longer on this sheet.');
}

export function remove(character: Character, list: ListName, id: string): Character | Refusal {
  const items: { id: string; name: string; role?: string }[] = character[list];
  const held = byId(items, id);
  if (held?.role) return refuse(`${nameOf(held)} comes with these rules. House rules can switch it off.`);
  return held ? { ...character, [list]: withoutItem(items, id) } : nothingToDo('That is already gone.');
}
