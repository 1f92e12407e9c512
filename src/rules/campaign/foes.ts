import { diceOf } from '../dice/dice.ts';
import { tooMany } from '../fields.ts';
import { byId, withItem } from '../items.ts';
import { LIMITS } from '../limits.ts';
import { clamp } from '../numbers.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { RuleSet } from '../ruleSet.ts';
import { isSameName } from '../words.ts';
import { Blow, CAMPAIGN_LIMITS, Foe, FoeDesign } from './campaign.ts';

export function isBeaten({ lost, size }: Foe): boolean {
  return lost === size;
}

/** How a foe is doing, in words that give no number away. */
export function stateOf(foe: Foe): string {
  const words = foe.track === 'hp' ? ['Unhurt', 'Hurt', 'Badly hurt', 'Down'] : ['Steady', 'Shaken', 'Reeling', 'Out'];
  return words[Number(foe.lost > 0) + Number(2 * foe.lost > foe.size) + Number(isBeaten(foe))] ?? '';
}

export function markFoe(foe: Foe, by: number): Foe {
  return { ...foe, lost: clamp(foe.lost + by, 0, foe.size) };
}

/** How much of this blow has yet to be applied. */
export function unapplied({ blows = [] }: Foe, blow: Blow): number {
  const applied = byId(blows, blow.id);
  return Math.max(0, blow.amount - (applied?.roll === blow.roll ? applied.amount : 0));
}

export function strikeFoe(foe: Foe, blow: Blow): Foe {
  const amount = unapplied(foe, blow);
  const blows = withItem(foe.blows ?? [], blow).slice(-CAMPAIGN_LIMITS.people);
  return amount === 0 ? foe : { ...markFoe(foe, amount), blows };
}

export function withCondition(foe: Foe, name: string, on: boolean): Foe | Refusal {
  const others = (foe.conditions ?? []).filter((held) => !isSameName(held, name));
  if (name.trim() === '') return refuse('A condition needs a name.');
  if (on && others.length === CAMPAIGN_LIMITS.foeConditions)
    return refuse(tooMany('conditions on a foe', others.length));
  return { ...foe, conditions: on ? [...others, name.trim()] : others };
}

/** A first foe, to suit these rules. */
export function blankFoe(rules: RuleSet): Omit<FoeDesign, 'id' | 'scene' | 'name'> {
  return rules.attacks
    ? { track: 'hp', size: 3, difficulty: 10, threshold: 6 }
    : { track: 'stress', size: 3, difficulty: diceOf(rules).difficulties[1]?.value ?? 10 };
}

/** "Acolyte" again, as "Acolyte 2": unhurt, and hidden like any new foe. */
export function duplicateOf(
  { scene, name, track, size, difficulty, threshold, note }: Foe,
  others: Foe[],
  id: string,
): FoeDesign {
  const stem = name
    .trim()
    .replace(/ \d+$/, '')
    .slice(0, LIMITS.name - 4);
  let number = 2;
  while (others.some((other) => other.name === `${stem} ${number}`)) number++;
  return { id, scene, name: `${stem} ${number}`, track, size, difficulty, threshold, note };
}
