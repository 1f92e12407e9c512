import * as v from 'valibot';
import { impossibility } from './character.ts';
import { fieldsOfKit, newCharacter } from './creation.ts';
import { diceOf } from './dice/dice.ts';
import { checked } from './fields.ts';
import { Kit } from './kit.ts';
import { RuleSet, type Preset } from './ruleSet.ts';
import { inAList, isSameName, plural } from './words.ts';

/** A table's own game: named rules, with what a new character starts with. */
export const OwnRules = checked(v.object({ rules: RuleSet, kit: v.optional(Kit) }), ({ rules, kit }) =>
  rules.name.trim() === ''
    ? 'A rule set needs a name.'
    : impossibility({ ...newCharacter(rules, '', 0), ...fieldsOfKit(rules, kit) }),
);
export type OwnRules = v.InferOutput<typeof OwnRules>;

export function ownRulesNamed(all: OwnRules[], name: string): OwnRules | undefined {
  return all.find(({ rules }) => isSameName(rules.name, name));
}

/** "12 stats, 1 counter and 3 cards". */
export function kitInWords({ rules, kit }: OwnRules): string {
  const { stats = diceOf(rules).startingStats, counters = [], cards = [] } = kit ?? {};
  const counts = { stat: stats.length, counter: counters.length, card: cards.length };
  return (
    inAList(Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? plural(count, noun) : []))) ||
    'an empty sheet'
  );
}

export function asPreset(own: OwnRules): Preset {
  return { name: own.rules.name, game: 'your own', pitch: `Starts with ${kitInWords(own)}.`, rules: own.rules };
}
