import * as v from 'valibot';
import { Character } from '../rules/character.ts';
import { diceOf } from '../rules/dice/dice.ts';
import { CharacterId, Flag } from '../rules/fields.ts';
import { Look, lookOf } from '../rules/look.ts';
import { GroupResult, latestRequest } from '../rules/requests.ts';
import { boxesOf, hasHp, isInParty, MOOD_NAMES, moodOf, statusOf } from '../rules/status.ts';
import { nameOf } from '../rules/words.ts';
import type { Journal } from './journal.ts';
import { latestRolls, ToldRoll } from './openRolls.ts';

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
  /** Where their dice have teamwork: the group action that they lead, if any. */
  teamwork: v.optional(
    v.object({ leads: v.optional(v.object({ id: v.string(), stat: v.string(), results: v.array(GroupResult) })) }),
  ),
  rolls: v.array(ToldRoll),
});
export type Summary = v.InferOutput<typeof Summary>;

export function summarise(id: string, journal: Journal<Character>): Summary {
  const { character } = journal;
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
    teamwork: diceOf(character.rules).hasEffort ? { leads: latestRequest(character, 'group') } : undefined,
    rolls: latestRolls(journal),
  };
}

/** "Stress 3 of 8 · HP 4 of 5". */
export function marksInWords({ stress, boxes, hp }: Summary): string {
  return `Stress ${stress} of ${boxes}${hp ? ` · HP ${hp.left} of ${hp.max}` : ''}`;
}
