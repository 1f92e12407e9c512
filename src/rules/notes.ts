import type { ActionOf } from './action.ts';
import type { Character } from './character.ts';
import { saveItem } from './edits.ts';
import { byId } from './items.ts';
import { LIMITS } from './limits.ts';
import { mergeText } from './mergeText.ts';
import type { Refusal } from './refusal.ts';
import { nameOf } from './words.ts';

const OTHER_VERSION = ' (other version)';

function unusedId({ notes }: Character): string {
  let number = 1;
  while (byId(notes, `version${number}`)) number++;
  return `version${number}`;
}

/**
 * Typed text is never lost. It is merged with whatever was written meanwhile on another screen, or becomes a note of
 * its own if the two don't fit in one. It also brings back a note that was removed there.
 */
export function writeNote(character: Character, action: ActionOf<'writeNote'>): Character | Refusal {
  const held = byId(character.notes, action.id);
  const { id, name = held?.name ?? '', text = held?.text ?? '', was } = action;
  const merged = held && was !== undefined ? mergeText(was, held.text, text) : text;
  if (merged.length <= LIMITS.noteText) return saveItem(character, 'notes', { id, name, text: merged });

  const title = nameOf({ name }, 'Untitled').slice(0, LIMITS.name - OTHER_VERSION.length) + OTHER_VERSION;
  return saveItem(character, 'notes', { id: unusedId(character), name: title, text });
}
