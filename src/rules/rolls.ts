import type { ActionOf } from './action.ts';
import { Character } from './character.ts';
import { addTo, counterFor } from './counters.ts';
import { Check, Throw } from './dice/check.ts';
import { couldShow, diceOf, outcomeOfThrow, whyImpossible } from './dice/dice.ts';
import { byId, Stat, Weapon } from './items.ts';
import { LIMITS } from './limits.ts';
import { clamp } from './numbers.ts';
import { hasFailed, type Rolled } from './outcome.ts';
import { isRefusal, nothingToDo, refuse, type Refusal } from './refusal.ts';
import { closeRequests, openRequest, requestNamed, UNNAMED } from './requests.ts';
import { isOut, modifierOf } from './status.ts';
import { markStress, wayBack } from './stress.ts';
import { exhaustTag } from './tags.ts';
import { nameOf } from './words.ts';

export interface RollChoices {
  tag: string | null;
  /** A tag that doesn't fit the attempt adds one star less. */
  tagFits: boolean;
  /** Extra stars on the d20; advantages less disadvantages in a pool. */
  extra: number;
  drive: number;
  /** What the action adds to Load. */
  load: number;
  difficulty: number | null;
  stake: number | null;
  /** What the GM has called for or shown, and who may hear of the roll. */
  context?: Pick<Check, 'call' | 'foe' | 'hidden' | 'secret'>;
}

export const PLAIN_ROLL: RollChoices = {
  tag: null,
  tagFits: true,
  extra: 0,
  drive: 0,
  load: 0,
  difficulty: null,
  stake: null,
};

/** With a weapon, the check is an attack. */
export function planCheck(character: Character, stat: Stat, choices: RollChoices, weapon?: Weapon): Check {
  const { rules } = character;
  const { difficulty, stake, extra, drive } = choices;
  const tag = byId(character.tags, choices.tag);
  const load = stake === null ? counterFor(character, 'load') : undefined;
  const additions = [
    { name: tag?.name ?? '', value: tag ? tag.stars - Number(!choices.tagFits) : 0 },
    { name: diceOf(rules).words.extraPart(extra), value: extra },
    { name: 'Drive', value: drive },
    { name: 'boost', value: character.boost },
    { name: 'Load', value: -clamp(load?.value ?? 0, 0, LIMITS.amount) },
    { name: 'stress', value: modifierOf(character) },
  ];
  return {
    dice: rules.dice,
    parts: [{ name: stat.name, value: stat.value }, ...additions.filter((part) => part.value !== 0)],
    tag: tag?.id ?? null,
    boost: character.boost,
    difficulty,
    stake,
    ...(rules.criticals > 0 && { criticals: rules.criticals }),
    ...(rules.tags && diceOf(rules).hasStars && { boons: true }),
    ...(drive !== 0 && { drive }),
    ...(load && choices.load !== 0 && { load: choices.load }),
    ...(weapon && { weapon: { name: weapon.name, die: weapon.die } }),
    ...choices.context,
  };
}

/** Too much Load is warned of, and never refused. */
export function loadWarning(character: Character, stat: Stat, { stake }: RollChoices): string | undefined {
  const load = counterFor(character, 'load')?.value ?? 0;
  if (stake !== null || load <= 0 || load < stat.value) return undefined;
  return `${nameOf(stat)} ${stat.value} can’t carry a Load of ${load}. You can still roll, if the GM allows it.`;
}

export const CALL_GONE = refuse('That call has been answered or ended.');

export function whyNoRoll(character: Character): Refusal | undefined {
  return isOut(character) ? refuse(`A character who is out can’t attempt a roll. ${wayBack(character)}`) : undefined;
}

/** Takes the tag, the Drive and the Load that a roll uses. */
function payForRoll(character: Character, { tag, drive = 0, load = 0 }: Check): Character | Refusal {
  const [driveCounter, loadCounter] = [counterFor(character, 'drive'), counterFor(character, 'load')];
  if (drive > Math.max(0, driveCounter?.value ?? 0)) return refuse(`There isn’t ${drive} Drive to spend.`);
  const paid = addTo(addTo(character, driveCounter, -drive), loadCounter, load);
  return tag === null ? paid : exhaustTag(paid, tag);
}

/** Records the roll, and marks its stake if it failed. */
export function settleStake(before: Character, rolled: Rolled): Character {
  const { stake } = rolled.check;
  const after = stake !== null && hasFailed(rolled) ? markStress(before, stake) : before;
  const paid = {
    stress: after.stress - before.stress,
    hp: before.hp - after.hp,
    broke: after.stressBreak && !before.stressBreak,
    hurt: after.hurt && !before.hurt,
  };
  return { ...after, lastRoll: { ...rolled, paid } };
}

export function roll(character: Character, check: Check, thrown: Throw, id: string = UNNAMED): Character | Refusal {
  if (check.call !== undefined && !requestNamed(character, 'call', check.call)) return CALL_GONE;
  const paid = whyNoRoll(character) ?? whyImpossible(check, thrown) ?? payForRoll(character, check);
  if (isRefusal(paid)) return paid;
  const settled = { ...settleStake(paid, { check, thrown }), boost: Math.max(0, paid.boost - check.boost) };
  const answered = check.call === undefined ? settled : closeRequests(settled, 'call');
  const rolled = openRequest(closeRequests(answered, 'roll', 'condition', 'verdict'), { kind: 'result', id });
  if (check.hidden) return openRequest(rolled, { kind: 'verdict', id });
  return (outcomeOfThrow(check, thrown) ?? 0) > 0 ? rolled : openRequest(rolled, { kind: 'roll', id });
}

export function throwFreely<Thrower>(thrower: Thrower, { dice, faces }: ActionOf<'throwDice'>): Thrower | Refusal {
  return dice.length > 0 && couldShow(dice, faces) ? thrower : refuse('Choose the dice to throw.');
}

export function boost(character: Character, amount: number): Character | Refusal {
  if (character.boost === LIMITS.amount) return nothingToDo(`Boosts stack up to ${LIMITS.amount}.`);
  return { ...character, boost: Math.min(LIMITS.amount, character.boost + amount) };
}

/** A weapon whose Aspect has been removed still has the one die that every pool has. */
export function aspectOf({ aspects }: Character, weapon: Weapon): Stat {
  return byId(aspects, weapon.aspect) ?? { id: '', name: 'with no Aspect', value: 0 };
}

/** Against a foe, the difficulty is the foe's own, which only the GM knows. */
export function aimedAt(foe: { id: string; name: string } | undefined, own: RollChoices): RollChoices {
  if (!foe) return own;
  return { ...own, difficulty: null, context: { ...own.context, foe: { id: foe.id, name: foe.name }, hidden: true } };
}
