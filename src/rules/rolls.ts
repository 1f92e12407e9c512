import type { Character, LastRoll } from './character.ts';
import { type Check, formula, handfulFor, naturalOf, passed, type Throw } from './dice.ts';
import { byId, type Stat } from './items.ts';
import { LIMITS } from './limits.ts';
import { isRefusal, nothingToDo, type Refusal, refuse } from './refusal.ts';
import { closeRequests, latestRequest, openRequest, UNNAMED } from './requests.ts';
import { isOut, modifierOf } from './status.ts';
import { clearStress, markStress, wayBack } from './stress.ts';
import { exhaustTag } from './tags.ts';

export interface RollChoices {
  tag: string | null;
  /** Extra stars on the d20; advantages less disadvantages in a pool. */
  extra: number;
  difficulty: number | null;
  stake: number | null;
}

export const ROLL_GONE = refuse('That roll can no longer be made again.');

export const PLAIN_ROLL: RollChoices = { tag: null, extra: 0, difficulty: null, stake: null };

export function planCheck(character: Character, stat: Stat, choices: RollChoices): Check {
  const { dice } = character.rules;
  const tag = byId(character.tags, choices.tag);
  const poolExtra = choices.extra < 0 ? 'disadvantage' : 'advantage';
  const additions = [
    { name: tag?.name ?? '', value: tag?.stars ?? 0 },
    { name: dice === 'd20' ? 'extra' : poolExtra, value: choices.extra },
    { name: 'boost', value: character.boost },
    { name: 'stress', value: modifierOf(character) },
  ];
  return {
    dice,
    parts: [{ name: stat.name, value: stat.value }, ...additions.filter((part) => part.value !== 0)],
    tag: tag?.id ?? null,
    boost: character.boost,
    difficulty: choices.difficulty,
    stake: choices.stake,
  };
}

export function whyNoRoll(character: Character): Refusal | undefined {
  return isOut(character) ? refuse(`A character who is out can’t attempt a roll. ${wayBack(character)}`) : undefined;
}

function impossibleThrow(check: Check, thrown: Throw): Refusal | undefined {
  const { count, sides } = handfulFor(check);
  if (thrown.kind === 'rolled' && (thrown.faces.length !== count || thrown.faces.some((face) => face > sides))) {
    return refuse(`Those dice aren’t ${formula(check)}.`);
  }
  if (check.stake !== null && passed(check, thrown) === undefined) {
    if (thrown.kind === 'rolled') return refuse('A Resistance Check needs a difficulty.');
    return refuse('A Resistance Check must pass or fail: give a difficulty and a result, or say how it went.');
  }
  const natural = naturalOf(thrown);
  if (natural === undefined || (natural >= count && natural <= count * sides)) return undefined;
  return refuse(`${count === 1 ? 'A ' : count}d${sides} can only show ${count} to ${count * sides}.`);
}

export function roll(character: Character, check: Check, thrown: Throw, id: string = UNNAMED): Character | Refusal {
  const refusal = whyNoRoll(character) ?? impossibleThrow(check, thrown);
  if (refusal) return refusal;
  const verdict = passed(check, thrown);
  const before = check.tag === null ? character : exhaustTag(character, check.tag);
  if (isRefusal(before)) return before;
  const after = verdict === false && check.stake !== null ? markStress(before, check.stake) : before;
  const paid = {
    stress: after.stress - before.stress,
    hp: before.hp - after.hp,
    broke: after.stressBreak && !before.stressBreak,
    hurt: after.hurt && !before.hurt,
  };
  const boostLeft = Math.max(0, after.boost - check.boost);
  const rolled = closeRequests({ ...after, boost: boostLeft, lastRoll: { check, thrown, paid } }, 'roll', 'condition');
  return verdict ? rolled : openRequest(rolled, { kind: 'roll', id });
}

/** The last roll, while it can be made again. */
export function openRoll(character: Character): LastRoll | undefined {
  return latestRequest(character, 'roll') && (character.lastRoll ?? undefined);
}

/** Makes the last roll again, for a character who has paid. Passing gives back the stake, but nothing the card cost. */
export function reroll(character: Character, thrown: Throw): Character | Refusal {
  const first = character.lastRoll;
  if (!first) return ROLL_GONE;
  const refusal = impossibleThrow(first.check, thrown);
  if (refusal) return refusal;

  const rerolled = { ...closeRequests(character, 'roll'), lastRoll: { ...first, thrown } };
  if (!passed(first.check, thrown)) return rerolled;
  return {
    ...clearStress(rerolled, first.paid.stress),
    hp: Math.min(character.maxHp, character.hp + first.paid.hp),
    stressBreak: character.stressBreak && !first.paid.broke,
    hurt: character.hurt && !first.paid.hurt,
  };
}

export function boost(character: Character, amount: number): Character | Refusal {
  if (character.boost === LIMITS.amount) return nothingToDo(`Boosts stack up to ${LIMITS.amount}.`);
  return { ...character, boost: Math.min(LIMITS.amount, character.boost + amount) };
}
