import type { ActionOf } from './action.ts';
import { isAttribute } from './attributes.ts';
import { Character } from './character.ts';
import { addTo, counterFor } from './counters.ts';
import { Check, isActedOn } from './dice/check.ts';
import { couldShow, diceOf, naturalOf, outcomeOfThrow, totalOf, whyImpossible } from './dice/dice.ts';
import { treatHarm } from './harm.ts';
import { byId, Stat, Weapon } from './items.ts';
import { LIMITS } from './limits.ts';
import { clamp } from './numbers.ts';
import { costOfResisting, hasFailed, type Rolled } from './outcome.ts';
import { isRefusal, nothingToDo, refuse, type Refusal } from './refusal.ts';
import { closeRequests, openRequest, requestNamed, UNNAMED } from './requests.ts';
import { isOut, modifierOf } from './status.ts';
import { clearStress, markStress, wayBack } from './stress.ts';
import { exhaustTag } from './tags.ts';
import { addToGroup, groupResultOf } from './teamwork.ts';
import { indulge } from './vice.ts';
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
  context?: Pick<Check, 'call' | 'foe' | 'hidden' | 'secret' | 'purpose' | 'group'>;
  /** Where one more die comes from. */
  extraDie?: 'push' | 'bargain';
  pushesEffect?: boolean;
  /** The player says that level 2 harm applies. */
  isHarmed?: boolean;
}

export const STRESS_PER_PUSH = 2;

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
  const purpose = choices.context?.purpose ?? (isAttribute(stat) ? 'resist' : undefined);
  // Only an action can be pushed or assisted.
  const effort = purpose ? PLAIN_ROLL : choices;
  const assisted = !purpose && diceOf(rules).hasEffort && character.assistedBy !== undefined;
  const pushes = [
    ...(effort.extraDie === 'push' ? ['die' as const] : []),
    ...(effort.pushesEffect ? ['effect' as const] : []),
  ];
  const additions = [
    { name: effort.extraDie ?? '', value: effort.extraDie ? 1 : 0 },
    { name: 'assist', value: Number(assisted) },
    { name: 'harm', value: choices.isHarmed ? -1 : 0 },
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
    ...(purpose && { purpose }),
    ...(assisted && { assisted }),
    ...(pushes.length > 0 && { pushes }),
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

/** Takes the tag, the Drive, the Load, the pushes and the assist that a roll uses. */
function payForRoll(
  character: Character,
  { tag, drive = 0, load = 0, pushes = [], assisted }: Check,
): Character | Refusal {
  const [driveCounter, loadCounter] = [counterFor(character, 'drive'), counterFor(character, 'load')];
  if (drive > Math.max(0, driveCounter?.value ?? 0)) return refuse(`There isn’t ${drive} Drive to spend.`);
  const { assistedBy: _, ...unassisted } = character;
  const pushed = markStress(assisted ? unassisted : character, STRESS_PER_PUSH * pushes.length);
  const paid = addTo(addTo(pushed, driveCounter, -drive), loadCounter, load);
  return tag === null ? paid : exhaustTag(paid, tag);
}

/** Records the roll, and marks its stake if it failed. */
export function settleStake(before: Character, rolled: Rolled): Character {
  const { stake } = rolled.check;
  const after = stake !== null && hasFailed(rolled) ? markStress(before, stake) : before;
  const isTraumatic = after.traumas !== before.traumas;
  const paid = {
    stress: isTraumatic ? 0 : after.stress - before.stress,
    ...(isTraumatic && { beforeTrauma: before.stress }),
    hp: before.hp - after.hp,
    broke: after.stressBreak && !before.stressBreak,
    hurt: after.hurt && !before.hurt,
  };
  return { ...after, lastRoll: { ...rolled, paid } };
}

/** What the sheet does with a roll that has a purpose, or is the leader's own in a group action. */
function actOnRoll(character: Character, { check, thrown, ally }: ActionOf<'roll'>, id: string): Character | Refusal {
  const cost = costOfResisting(naturalOf(check, thrown) ?? 0);
  if (check.purpose === 'resist') return cost < 0 ? clearStress(character, -cost) : markStress(character, cost);
  if (check.purpose === 'vice') return indulge(character, totalOf(check, thrown) ?? 0, id);
  if (check.purpose === 'heal') return treatHarm(character, outcomeOfThrow(check, thrown) ?? -1);
  return ally ? character : addToGroup(character, check.group ?? '', groupResultOf(character, check, thrown));
}

export function roll(character: Character, action: ActionOf<'roll'>): Character | Refusal {
  const { check, thrown, opens: id = UNNAMED } = action;
  if (check.call !== undefined && !requestNamed(character, 'call', check.call)) return CALL_GONE;
  const paid = whyNoRoll(character) ?? whyImpossible(check, thrown) ?? payForRoll(character, check);
  if (isRefusal(paid)) return paid;
  const settled = { ...settleStake(paid, { check, thrown }), boost: Math.max(0, paid.boost - check.boost) };
  const answered = check.call === undefined ? settled : closeRequests(settled, 'call');
  const rolled = openRequest(
    closeRequests(answered, 'roll', 'condition', 'verdict', ...(check.purpose === 'resist' ? [] : ['harm' as const])),
    { kind: 'result', id },
  );
  if (isActedOn(check)) return actOnRoll(rolled, action, id);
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

/** Against a foe, the difficulty is the foe's own, which only the GM knows. Dice that take none have nothing `hidden`. */
export function aimedAt(
  foe: { id: string; name: string } | undefined,
  own: RollChoices,
  hidden: boolean = true,
): RollChoices {
  if (!foe) return own;
  return {
    ...own,
    difficulty: null,
    context: { ...own.context, foe: { id: foe.id, name: foe.name }, hidden: hidden || undefined },
  };
}
