import type { ActionOf } from '../action.ts';
import { Character } from '../character.ts';
import { hpForRawDamage } from '../hp.ts';
import { byId } from '../items.ts';
import { outcomeOf, rawDamageOf, type Rolled } from '../outcome.ts';
import { latestRequest } from '../requests.ts';
import { resultNamed } from '../secondChances.ts';
import { Blow, Campaign, Foe } from './campaign.ts';
import { isBeaten, unapplied } from './foes.ts';

// What a roll comes to against numbers that only the GM holds.

function against(roll: Rolled, difficulty: number): Rolled {
  return { ...roll, check: { ...roll.check, hidden: false, difficulty } };
}

/** Says whether a waiting roll passed, and nothing more. */
export function verdictFor(campaign: Campaign, character: Character): ActionOf<'verdict'> | undefined {
  const answers = latestRequest(character, 'verdict')?.id;
  const { lastRoll } = character;
  if (answers === undefined || !lastRoll) return undefined;
  const { call, foe } = lastRoll.check;
  const difficulty = (byId(campaign.calls, call) ?? byId(campaign.foes, foe?.id))?.difficulty;
  const outcome = difficulty ? outcomeOf(against(lastRoll, difficulty)) : undefined;
  return outcome && { type: 'verdict', outcome, answers };
}

export interface Hit {
  foe: Foe;
  blow: Blow;
  /** Only an attack has raw damage. */
  raw: number | undefined;
}

/**
 * What this character's last roll deals to the foe that it was aimed at, until the GM applies it. An attack is raw damage
 * against the threshold, and any other success deals 1 for each step of its outcome.
 */
export function hitBy(campaign: Campaign, character: Character): Hit | undefined {
  const id = latestRequest(character, 'result')?.id;
  const roll = resultNamed(character, id);
  const foe = roll?.check.foe && byId(campaign.foes, roll.check.foe.id);
  const outcome = (roll && outcomeOf(roll)) ?? 0;
  if (id === undefined || !roll || !foe || isBeaten(foe) || outcome <= 0 || latestRequest(character, 'verdict'))
    return undefined;
  const raw = rawDamageOf(against(roll, foe.difficulty));
  const amount = raw === undefined ? Math.ceil(outcome) : hpForRawDamage(raw, foe.threshold ?? Infinity);
  const blow = { id: character.origin, roll: id, amount };
  return unapplied(foe, blow) > 0 ? { foe, blow, raw } : undefined;
}
