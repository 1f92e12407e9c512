import * as v from 'valibot';
import { CharacterId, Flag } from '../rules/fields.ts';
import { Look, lookOf } from '../rules/look.ts';
import { boxesOf, hasHp, isInParty, MOOD_NAMES, moodOf, statusOf } from '../rules/status.ts';
import { nameOf } from '../rules/words.ts';
import { counts, type Change, type Line } from './entry.ts';
import type { Journal } from './journal.ts';

const ROLLS_SHOWN = 5;

/** All that one player is told about another's character. */
export const Summary = v.object({
  id: CharacterId,
  name: v.string(),
  look: Look,
  seat: v.number(),
  stress: v.number(),
  boxes: v.number(),
  hp: v.nullable(v.object({ left: v.number(), max: v.number() })),
  status: v.array(v.string()),
  mood: v.picklist(MOOD_NAMES),
  epitaph: v.optional(v.string()),
  inParty: Flag,
  binned: Flag,
  earned: v.number(),
  /** Null where the character's rules have no tags or boons. */
  exhausted: v.nullable(v.array(v.object({ id: v.string(), name: v.string() }))),
  rolls: v.array(v.object({ at: v.number(), text: v.string() })),
});
export type Summary = v.InferOutput<typeof Summary>;

const ABOUT_DICE: Change['type'][] = ['roll', 'doubleDown', 'correctRoll', 'setOutcome', 'throwDice', 'rollForDeath'];

function isRoll(line: Line): boolean {
  const { action } = line;
  return (
    (ABOUT_DICE.includes(action.type) || (action.type === 'useCard' && action.thrown !== undefined)) && counts(line)
  );
}

export function summarise(id: string, { character, lines }: Journal): Summary {
  return {
    id,
    name: nameOf(character),
    look: lookOf(character),
    seat: character.seat,
    stress: character.stress,
    boxes: boxesOf(character),
    hp: hasHp(character) ? { left: character.hp, max: character.maxHp } : null,
    status: statusOf(character),
    mood: moodOf(character),
    epitaph: character.epitaph,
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
