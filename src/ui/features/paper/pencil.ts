import type { Character } from '../../../rules/character.ts';
import { resetCounters } from '../../../rules/counters.ts';

/** The character with every mark of play rubbed out. */
export function unmarked(character: Character): Character {
  return {
    ...character,
    stress: 0,
    stressBreak: false,
    hp: character.maxHp,
    boost: 0,
    conditions: [],
    armourUsed: 0,
    healing: 0,
    counters: resetCounters(character, 'turn', 'fight', 'rest').counters,
    tags: character.tags.map((tag) => ({ ...tag, exhausted: false })),
    cards: character.cards.map((card) => ({ ...card, used: false })),
  };
}

export interface PaperStyle {
  /** `empty` leaves the marks of play to a pencil; `blank` leaves everything to it. */
  marks: 'now' | 'empty' | 'blank';
  notes: boolean;
}

const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'long' });

export function today(): string {
  return day.format();
}
