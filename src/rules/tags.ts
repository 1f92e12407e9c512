import type { Character } from './character.ts';
import { byId, withItem } from './items.ts';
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
