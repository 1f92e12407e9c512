import type { ActionOf } from './action.ts';
import type { Character } from './character.ts';
import { byId, Tag, withItem } from './items.ts';
import { nothingToDo, type Refusal, refuse } from './refusal.ts';
import { recoverStress } from './stress.ts';
import { nameOf } from './words.ts';

export const NO_TAGS = refuse('These rules have no tags or boons.');
const NO_SUCH_TAG = refuse('That tag isn’t on this sheet.');

export function exhaustTag(character: Character, id: string): Character | Refusal {
  if (!character.rules.tags) return NO_TAGS;
  const tag = byId(character.tags, id);
  if (!tag) return NO_SUCH_TAG;
  if (tag.exhausted) return refuse(`${nameOf(tag)} is already exhausted.`);
  return { ...character, tags: withItem(character.tags, { ...tag, exhausted: true }) };
}

/** One boon recovers a point of stress; two recover a tag, even while out. */
export function boon(character: Character, tagId: string | undefined): Character | Refusal {
  if (!character.rules.tags) return NO_TAGS;
  if (tagId === undefined) return recoverStress(character, 1, 'A boon');
  const tag = byId(character.tags, tagId);
  if (!tag) return NO_SUCH_TAG;
  if (!tag.exhausted) return nothingToDo(`${nameOf(tag)} is already ready.`);
  return { ...character, tags: withItem(character.tags, { ...tag, exhausted: false }) };
}

/** The experience that it takes to bring a tag to this many stars from one fewer. */
export function priceOfTag(stars: number): number {
  return 2 * stars - 1;
}

/** A new tag of one star, or one more star on a tag that is held. */
function learn(character: Character, tag: Tag): Character | Refusal {
  if (!character.rules.tags) return NO_TAGS;
  const [price, left] = [priceOfTag(tag.stars), character.earned - character.spent];
  if (price > left) return refuse(`That costs ${price} experience, and there is ${left} to spend.`);
  return { ...character, spent: character.spent + price, tags: withItem(character.tags, tag) };
}

export function buyTag(character: Character, { id, name }: ActionOf<'buyTag'>): Character | Refusal {
  if (name.trim() === '') return refuse('A tag needs a name.');
  if (byId(character.tags, id)) return refuse('Another tag already has that id.');
  return learn(character, { id, name: name.trim(), stars: 1, exhausted: false });
}

export function raiseTag(character: Character, { tag: id, to }: ActionOf<'raiseTag'>): Character | Refusal {
  const tag = byId(character.tags, id);
  if (!tag) return NO_SUCH_TAG;
  return to === tag.stars + 1
    ? learn(character, { ...tag, stars: to })
    : refuse(`${nameOf(tag)} has ${tag.stars}✦, and rises one star at a time.`);
}
