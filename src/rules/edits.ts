import type { ActionOf } from './action.ts';
import type { Character, ListName } from './character.ts';
import { byId, type CardDesign, type CounterDesign, type TagDesign, withItem, withoutItem } from './items.ts';
import { nothingToDo, type Refusal } from './refusal.ts';
import type { RuleSet } from './ruleSet.ts';
import { sameRules } from './settings.ts';
import { boxesOf, isDown, isOut } from './status.ts';

const UNCHANGED = nothingToDo('That changes nothing.');

function alreadyHas<Fields extends object>(held: Fields, changes: Partial<Fields>): boolean {
  return (Object.keys(changes) as (keyof Fields)[]).every((field) => held[field] === changes[field]);
}

export function setFields(character: Character, changes: Partial<Character>): Character | Refusal {
  return alreadyHas(character, changes) ? UNCHANGED : { ...character, ...changes };
}

/** After the track changes size: stress above it is dropped with no damage, and whoever was out stays out. */
export function refitTrack(before: Character, after: Character): Character {
  const boxes = boxesOf(after);
  const stress = isOut(before) && after.rules.fullIsOut ? boxes : Math.min(after.stress, boxes);
  return stress === after.stress ? after : { ...after, stress };
}

/** A higher maximum keeps the damage taken, and doesn't lift a Down character. */
function withMaxHp(character: Character, maxHp: number): Character {
  const gained = isDown(character) ? 0 : Math.max(0, maxHp - character.maxHp);
  return { ...character, maxHp, hp: Math.min(maxHp, character.hp + gained), hit: null };
}

export function setMaxHp(character: Character, maxHp: number): Character | Refusal {
  return maxHp === character.maxHp ? UNCHANGED : withMaxHp(character, maxHp);
}

/** The character's own boxes and HP follow only the settings that change. Nothing that is hidden is lost. */
export function setRules(character: Character, rules: RuleSet): Character | Refusal {
  const old = character.rules;
  if (sameRules(old, rules)) return nothingToDo('Those are already the rules.');
  const resized = rules.hp > 0 && rules.hp !== old.hp ? withMaxHp(character, rules.hp) : character;
  return {
    ...resized,
    rules,
    boxes: rules.boxes === old.boxes ? character.boxes : rules.boxes,
    hit: rules.hp > 0 ? resized.hit : null,
  };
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
  const value = byId(character.counters, counter.id)?.value ?? 0;
  return saveItem(character, 'counters', { ...counter, value: Math.min(value, counter.max ?? value) });
}

/** Writing brings back a note that was removed meanwhile on another screen, so that typed text isn't lost. */
export function writeNote(character: Character, { id, name, text }: ActionOf<'writeNote'>): Character | Refusal {
  const held = byId(character.notes, id);
  return saveItem(character, 'notes', { id, name: name ?? held?.name ?? '', text: text ?? held?.text ?? '' });
}

export function remove(character: Character, list: ListName, id: string): Character | Refusal {
  const items: { id: string }[] = character[list];
  return byId(items, id) ? { ...character, [list]: withoutItem(items, id) } : nothingToDo('That is already gone.');
}
