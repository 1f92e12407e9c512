import { apply } from './apply.ts';
import type { Character } from './character.ts';
import { ITEM_NAMES } from './deeds.ts';
import { isRefusal } from './refusal.ts';
import type { RuleSet } from './ruleSet.ts';
import { ruleChanges } from './settings.ts';
import { statListOf } from './status.ts';
import { consequences, numbersMoved } from './story.ts';
import { plural } from './words.ts';

function hiddenBy(rules: RuleSet, { rules: old, tags, cards, weapons }: Character): string[] {
  const hidden = [
    old.tags && !rules.tags && tags.length > 0 && plural(tags.length, 'tag'),
    old.cards && !rules.cards && cards.length > 0 && plural(cards.length, 'card'),
    old.attacks && !rules.attacks && weapons.length > 0 && plural(weapons.length, 'weapon'),
    old.dice !== rules.dice && `${ITEM_NAMES[statListOf(old)]}s`,
  ].filter(Boolean);
  return hidden.length > 0 ? [`Hidden, but kept for rules that use them: ${hidden.join(', ')}.`] : [];
}

/** All that taking these rules would change, in the settings and on this sheet, or why they can't be taken. */
export function reviewOfRules(character: Character, rules: RuleSet): string[] {
  const next = apply(character, { type: 'setRules', rules });
  if (isRefusal(next)) return [next.refused];
  const moved = numbersMoved(character, next).join(', ');
  return [
    ...ruleChanges(character.rules, rules),
    ...(moved ? [`On this sheet: ${moved}.`] : []),
    ...consequences(character, next),
    ...hiddenBy(rules, character),
  ];
}
