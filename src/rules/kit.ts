import * as v from 'valibot';
import { checked, listUpTo } from './fields.ts';
import { CardDesign, Counter, Stat } from './items.ts';
import { LIMITS } from './limits.ts';
import { grouped } from './notation.ts';

// What a rule set brings to a new character.

export const STARTING_COUNTERS: Counter[] = [
  { id: 'drive', name: 'Drive', role: 'drive', max: null, value: 0 },
  { id: 'load', name: 'Load', role: 'load', max: null, value: -1, resets: 'turn', resetTo: -1 },
];

const MOST_KIT_TEXT = 40_000;

/** A table's own stats, counters and cards. It travels to every player, so it is kept small. */
export const Kit = checked(
  v.object({
    stats: listUpTo('stats', LIMITS.stats, Stat),
    counters: listUpTo('counters', LIMITS.counters - STARTING_COUNTERS.length, Counter),
    cards: listUpTo('cards', LIMITS.cards, CardDesign),
  }),
  (kit) =>
    JSON.stringify(kit).length > MOST_KIT_TEXT
      ? `A rule set’s stats, counters and cards can take up to ${grouped(MOST_KIT_TEXT)} characters. Remove some cards.`
      : undefined,
);
export type Kit = v.InferOutput<typeof Kit>;
