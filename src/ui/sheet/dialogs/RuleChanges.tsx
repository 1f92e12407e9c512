import type { ReactNode } from 'react';
import { apply } from '../../../rules/apply.ts';
import type { Character } from '../../../rules/character.ts';
import { plural } from '../../../rules/notation.ts';
import { isRefusal } from '../../../rules/refusal.ts';
import type { RuleSet } from '../../../rules/ruleSet.ts';
import { ruleChanges } from '../../../rules/settings.ts';
import { consequences, numbersMoved } from '../../../rules/story.ts';
import { useCharacter } from '../context.ts';

function hiddenBy(rules: RuleSet, { rules: old, tags, cards }: Character): string[] {
  const hidden = [
    old.tags && !rules.tags && tags.length > 0 && plural(tags.length, 'tag'),
    old.cards && !rules.cards && cards.length > 0 && plural(cards.length, 'card'),
    old.dice !== rules.dice && (old.dice === 'd20' ? 'your stats' : 'your Aspects'),
  ].filter(Boolean);
  return hidden.length > 0 ? [`Hidden, but kept for rules that use them: ${hidden.join(', ')}.`] : [];
}

/** What taking these rules would change, in the settings and on this sheet. */
export function RuleChanges({ rules }: { rules: RuleSet }): ReactNode {
  const character = useCharacter((current) => current);
  const next = apply(character, { type: 'setRules', rules });
  if (isRefusal(next)) return <p>{next.refused}</p>;
  const moved = numbersMoved(character, next).join(', ');
  const changes = [
    ...ruleChanges(character.rules, rules),
    ...(moved ? [`On this sheet: ${moved}.`] : []),
    ...consequences(character, next),
    ...hiddenBy(rules, character),
  ];
  return (
    <ul className="grid list-disc gap-1 pl-5 marker:text-ember">
      {changes.map((change) => (
        <li key={change}>{change}</li>
      ))}
    </ul>
  );
}
