import type { Line } from '../../journal/entry.ts';
import { isGmOnly } from '../../journal/permissions.ts';
import type { Character } from '../../rules/character.ts';
import { boxesOf, hasHp, isOut, modifierOf } from '../../rules/status.ts';
import { plural } from '../../rules/words.ts';

/** A history line with who did it, where that isn't the character's own player, and why it didn't count. */
export function lineInWords({ by, action, text, refusal }: Line): string {
  // The sentences for what only a GM does already say who did it.
  const author = by?.role === 'gm' && !isGmOnly(action) ? 'GM: ' : '';
  return refusal === undefined ? author + text : `${author}Didn’t count: ${text} ${refusal}`;
}

/** The numbers as a screen reader should say them: "Stress 4 of 8, penalty 2 stars". */
export function spoken(character: Character): string {
  const modifier = isOut(character) ? 0 : modifierOf(character);
  return [
    `Stress ${character.stress} of ${boxesOf(character)}`,
    modifier !== 0 && `${modifier < 0 ? 'penalty' : 'bonus'} ${plural(Math.abs(modifier), 'star')}`,
    hasHp(character) && `HP ${character.hp} of ${character.maxHp}`,
  ]
    .filter(Boolean)
    .join(', ');
}
