import type { ActionOf } from './action.ts';
import type { Character } from './character.ts';
import { Outcome, PARTIAL } from './dice/check.ts';
import { byId, Condition, withItem, withoutItem } from './items.ts';
import { clamp } from './numbers.ts';
import { nothingToDo, refuse, type Refusal } from './refusal.ts';
import { closeRequests, openRequest, requestsOf, UNNAMED } from './requests.ts';
import { same } from './same.ts';

// Conditions with levels, the armour that lowers them, and the clock that heals them.

export const NO_HARM = refuse('These rules have no harm with levels.');
export const HEALING_SEGMENTS = 4;
export const CATASTROPHIC = 4;

/** How many harms each level holds, and what it does. */
export const HARM_LEVELS = [
  { level: 1, slots: 2, effect: 'less effect' },
  { level: 2, slots: 2, effect: 'one die less' },
  { level: 3, slots: 1, effect: 'needs help or a push' },
];

export function harmAt({ rules, conditions }: Character, level: number): Condition[] {
  return rules.harm ? conditions.filter((condition) => condition.level === level) : [];
}

/** Harm stays on a character whose rules no longer have it, out of sight. */
export function activeConditions({ rules, conditions }: Character): Condition[] {
  return conditions.filter(({ level }) => rules.harm || !level);
}

/** "Prone", or "Deep cut (2)". */
export function conditionInWords({ name, level }: Condition): string {
  return level === undefined ? name : `${name} (${level === CATASTROPHIC ? 'catastrophic' : level})`;
}

/** Harm that finds its row full moves up. At level 0 it is gone. */
function place(conditions: Condition[], harm: Condition, dealt: number): Condition[] {
  const others = withoutItem(conditions, harm.id);
  const hasRoom = ({ level, slots }: (typeof HARM_LEVELS)[number]): boolean =>
    level >= dealt && others.filter((other) => other.level === level).length < slots;
  return dealt === 0
    ? others
    : withItem(conditions, { ...harm, level: HARM_LEVELS.find(hasRoom)?.level ?? CATASTROPHIC });
}

export function takeHarm(
  character: Character,
  { id, name, level, opens = UNNAMED }: ActionOf<'takeHarm'>,
): Character | Refusal {
  if (!character.rules.harm) return NO_HARM;
  if (name.trim() === '') return refuse('Harm needs a name.');
  if (byId(character.conditions, id)) return refuse('Another condition already has that id.');
  const harmed = {
    ...character,
    healing: 0,
    conditions: place(character.conditions, { id, name: name.trim() }, level),
  };
  return openRequest(harmed, {
    kind: 'harm',
    id: opens,
    harm: id,
    dealt: level,
    healingBefore: character.healing ?? 0,
  });
}

export function armourLeft({ rules, armourUsed = 0 }: Character): number {
  return Math.max(0, rules.armour - armourUsed);
}

export function markArmour(character: Character, by: number): Character | Refusal {
  const armourUsed = clamp((character.armourUsed ?? 0) + by, 0, character.rules.armour);
  return armourUsed === (character.armourUsed ?? 0)
    ? nothingToDo(by > 0 ? 'No armour is left.' : 'No armour is spent.')
    : { ...character, armourUsed };
}

/** By armour, or for nothing after resisting. New harm is lowered from the level that it was dealt at, as if it had come so. */
export function lowerHarm(character: Character, { harm: id, armour }: ActionOf<'lowerHarm'>): Character | Refusal {
  const harm = character.rules.harm ? byId(character.conditions, id) : undefined;
  if (!harm?.level) return refuse('That harm is no longer on this sheet.');
  if (armour && armourLeft(character) === 0) return refuse('No armour is left.');
  const fresh = requestsOf(character, 'harm').find((request) => request.harm === id);
  const dealt = (fresh?.dealt ?? harm.level) - 1;
  const lowered = {
    ...character,
    conditions: place(character.conditions, harm, dealt),
    ...(armour && { armourUsed: (character.armourUsed ?? 0) + 1 }),
  };
  if (!fresh) return same(lowered.conditions, character.conditions) ? refuse('The row below is full.') : lowered;
  return dealt === 0
    ? { ...closeRequests(lowered, 'harm'), healing: fresh.healingBefore }
    : openRequest(lowered, { ...fresh, dealt });
}

export function healingTicks(outcome: Outcome): number {
  if (outcome > 1) return 5;
  return outcome === 1 ? 3 : outcome === PARTIAL ? 2 : 1;
}

/** Each time the clock fills, every harm drops a level. */
export function treatHarm(character: Character, outcome: Outcome): Character | Refusal {
  if (!character.rules.harm) return NO_HARM;
  const harms = character.conditions
    .filter(({ level }) => level)
    .toSorted((one, other) => (one.level ?? 0) - (other.level ?? 0));
  if (harms.length === 0) return refuse('There is no harm to heal.');
  const ticks = (character.healing ?? 0) + healingTicks(outcome);
  const drop = Math.floor(ticks / HEALING_SEGMENTS);
  const conditions = harms.reduce(
    (sofar, harm) => place(sofar, harm, Math.max(0, (harm.level ?? 0) - drop)),
    character.conditions,
  );
  return { ...closeRequests(character, 'harm'), conditions, healing: ticks % HEALING_SEGMENTS };
}

/** The highest level on the sheet; 0 for none. */
export function worstHarm({ rules, conditions }: Character): number {
  return rules.harm ? Math.max(0, ...conditions.map(({ level = 0 }) => level)) : 0;
}
