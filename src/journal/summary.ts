import { nameOf } from '../rules/notation.ts';
import { boxesOf, hasHp, isInParty, type Mood, moodOf, statusOf } from '../rules/status.ts';
import { counts, type Line } from './entry.ts';
import type { Journal } from './journal.ts';

const ROLLS_SHOWN = 5;

/** All that one player is told about another's character. */
export interface Summary {
  id: string;
  name: string;
  seat: number;
  stress: number;
  boxes: number;
  hp: { left: number; max: number } | null;
  status: string[];
  mood: Mood;
  inParty: boolean;
  binned: boolean;
  earned: number;
  /** Null where the character's rules have no tags or boons. */
  exhausted: { id: string; name: string }[] | null;
  rolls: { at: number; text: string }[];
}

function isRoll(line: Line): boolean {
  const { action } = line;
  return (
    counts(line) &&
    (action.type === 'roll' ||
      action.type === 'rollForDeath' ||
      (action.type === 'useCard' && action.thrown !== undefined))
  );
}

export function summarise(id: string, { character, lines }: Journal): Summary {
  return {
    id,
    name: nameOf(character),
    seat: character.seat,
    stress: character.stress,
    boxes: boxesOf(character),
    hp: hasHp(character) ? { left: character.hp, max: character.maxHp } : null,
    status: statusOf(character),
    mood: moodOf(character),
    inParty: isInParty(character),
    binned: character.binned,
    earned: character.earned,
    exhausted: character.rules.tags
      ? character.tags.filter((tag) => tag.exhausted).map((tag) => ({ id: tag.id, name: nameOf(tag) }))
      : null,
    rolls: lines
      .filter(isRoll)
      .slice(-ROLLS_SHOWN)
      .map(({ at, text }) => ({ at, text })),
  };
}

/** "Stress 3 of 8 · HP 4 of 5". */
export function marksInWords({ stress, boxes, hp }: Summary): string {
  return `Stress ${stress} of ${boxes}${hp ? ` · HP ${hp.left} of ${hp.max}` : ''}`;
}
