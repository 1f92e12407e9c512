import * as v from 'valibot';
import { Criticals, DiceName } from './dice/check.ts';
import { DICE, diceOf } from './dice/dice.ts';
import { Boxes, checked, Flag, Hp, listUpTo, phraseUpTo, wholeNumber } from './fields.ts';
import { LIMITS } from './limits.ts';

const Band = v.object({
  from: wholeNumber('The start of a band', 1, LIMITS.boxes),
  modifier: wholeNumber('A roll modifier', -20, 20),
});
export type Band = v.InferOutput<typeof Band>;

/** Each setting on its own. They may still contradict one another. */
export const Settings = v.object({
  /** What a table calls its house rules. A preset's is empty. */
  name: phraseUpTo('A rule set’s name', 60),
  boxes: Boxes,
  bands: listUpTo('bands', LIMITS.boxes, Band),
  fullIsOut: Flag,
  overflow: Flag,
  /** A full track brings a trauma and clears, and this many retire the character; 0 where it doesn't. */
  traumas: wholeNumber('The number of traumas', 0, LIMITS.traumas),
  /** Conditions can have levels, and heal by a clock. */
  harm: Flag,
  armour: wholeNumber('The number of armour boxes', 0, LIMITS.armour),
  vice: Flag,
  /** Starting HP; 0 where the game has none. */
  hp: Hp,
  tags: Flag,
  cards: Flag,
  /** Stress that a Quick Rest recovers; 0 where the game has none. */
  quickRest: wholeNumber('A Quick Rest', 0, LIMITS.boxes),
  fullRest: v.picklist(['Rest', 'Downtime', 'None']),
  deathRoll: Flag,
  resist: Flag,
  dice: DiceName,
  /** How many faces at each end of the d20 are critical. */
  criticals: Criticals,
  drive: Flag,
  /** Weapons, attacks and Load. */
  attacks: Flag,
});
export type RuleSet = v.InferOutput<typeof Settings>;

/** Why these settings can't be played together, if they can't. */
export function contradiction(rules: RuleSet): string | undefined {
  if (rules.overflow && rules.hp === 0) return 'Stress past the track can only cost HP if characters have HP.';
  if (rules.resist && rules.hp === 0) return 'Resist trades HP for stress, so it needs HP.';
  if (rules.deathRoll && !rules.fullIsOut) return 'The death roll is made on going out, so a full track must mean out.';
  if (rules.fullIsOut && rules.fullRest === 'None') return 'Only a full rest ends being out, so there must be one.';
  if (rules.traumas > 0 && (rules.fullIsOut || rules.overflow))
    return 'A full track that brings a trauma clears, so it can’t also mean out or cost HP.';
  if (rules.armour > 0 && !rules.harm) return 'Armour lowers harm, so it needs harm with levels.';
  const { hasStars, hasAttacks, hasEffort } = diceOf(rules);
  if (rules.vice && !hasEffort) return 'A vice rolls an attribute, so it needs the d6s.';
  if (rules.bands.length > 0 && !hasStars) return 'Roll modifier bands add stars, so they need the d20.';
  if ((rules.criticals > 0 || rules.drive) && !hasStars) return 'Criticals and Drive need the d20.';
  if (rules.drive && !rules.tags) return 'Drive brings boons, so it needs tags and boons.';
  if (rules.attacks && !hasAttacks) return 'Attacks and Load need the pool of d4s.';
  for (const [index, { from }] of rules.bands.entries()) {
    if (from > rules.boxes) return `A band can’t start at ${from} stress on a track of ${rules.boxes}.`;
    if (from <= (rules.bands[index - 1]?.from ?? 0)) return 'Each band must start at more stress than the one before.';
  }
  return undefined;
}

export const RuleSet = checked(Settings, contradiction);

const NO_SCARS = { traumas: 0, harm: false, armour: 0, vice: false };

export const STARS: RuleSet = {
  name: '',
  ...NO_SCARS,
  boxes: 8,
  bands: [
    { from: 2, modifier: -1 },
    { from: 4, modifier: -2 },
    { from: 6, modifier: -3 },
  ],
  fullIsOut: true,
  overflow: false,
  hp: 0,
  tags: true,
  cards: false,
  quickRest: 0,
  fullRest: 'Rest',
  deathRoll: false,
  resist: false,
  dice: 'd20',
  criticals: 2,
  drive: true,
  attacks: false,
};

export const PRESSURE: RuleSet = {
  name: '',
  ...NO_SCARS,
  boxes: 5,
  bands: [],
  fullIsOut: false,
  overflow: true,
  hp: 5,
  tags: false,
  cards: true,
  quickRest: 1,
  fullRest: 'Downtime',
  deathRoll: false,
  resist: false,
  dice: 'd4',
  criticals: 0,
  drive: false,
  attacks: true,
};

export const COMBINED: RuleSet = { ...STARS, overflow: true, hp: 5, cards: true, quickRest: 1 };

export const FORGED: RuleSet = {
  ...PRESSURE,
  boxes: 9,
  overflow: false,
  traumas: 4,
  harm: true,
  armour: 2,
  vice: true,
  hp: 0,
  cards: false,
  quickRest: 0,
  fullRest: 'None',
  dice: 'd6',
  attacks: false,
};

export interface Preset {
  name: string;
  /** The game that it follows. */
  game?: string;
  pitch: string;
  rules: RuleSet;
}

export const PRESETS: Preset[] = [
  {
    name: 'Stars',
    game: 'for Double Down',
    pitch: 'Stress drags down every roll, and a full track puts you out.',
    rules: STARS,
  },
  {
    name: 'Pressure',
    game: 'for MyRPG',
    pitch: 'Stress pays for your powers, and what won’t fit costs HP.',
    rules: PRESSURE,
  },
  {
    name: 'Combined',
    game: 'for both of those',
    pitch: 'Both at once: penalties and tags, feature cards and HP.',
    rules: COMBINED,
  },
  {
    name: 'Forged',
    game: 'for Blades in the Dark',
    pitch: 'Stress buys dice and shrugs off trouble, and a full track leaves a trauma.',
    rules: FORGED,
  },
];

/** These rules with other dice, less the switches that those dice have no use for. */
export function withDice(rules: RuleSet, dice: DiceName): RuleSet {
  const { hasStars, hasAttacks, hasEffort } = DICE[dice];
  return {
    ...rules,
    dice,
    ...(!hasStars && { criticals: 0, drive: false }),
    ...(!hasAttacks && { attacks: false }),
    ...(!hasEffort && { vice: false }),
  };
}
