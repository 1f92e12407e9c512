import type { ReactNode } from 'react';
import { reviewOfRules } from '../../../rules/review.ts';
import type { RuleSet } from '../../../rules/ruleSet.ts';
import { useCharacter } from '../../pieces/context.ts';

export function RuleChanges({ rules }: { rules: RuleSet }): ReactNode {
  const changes = reviewOfRules(useCharacter(), rules);
  return (
    <ul className="grid list-disc gap-1 pl-5 marker:text-ember">
      {changes.map((change) => (
        <li key={change}>{change}</li>
      ))}
    </ul>
  );
}
