import type { Line } from '../../journal/entry.ts';
import type { Character } from '../../rules/character.ts';
import { plural } from '../../rules/notation.ts';
import { boxesOf, hasHp, isOut, modifierOf } from '../../rules/status.ts';

/** A history line with who did it, where that isn't the character's own player, and why it didn't count. */
export function lineInWords({ by, text, refusal }: Line): string {
  const author = by?.role === 'gm' && !text.startsWith('The GM') ? 'GM: ' : '';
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
