import type { ReactNode } from 'react';
import { helpFor } from '../../../rules/help.ts';
import { RuleSet } from '../../../rules/ruleSet.ts';
import { ruleSetName } from '../../../rules/settings.ts';
import { boxesOf } from '../../../rules/status.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { Heading, Hint } from '../../controls/Section.tsx';
import { useCharacter, useField } from '../../pieces/context.ts';

export function HelpTopics({ rules, boxes }: { rules: RuleSet; boxes: number }): ReactNode {
  return helpFor(rules, boxes).map(({ title, brief, detail }) => (
    <div key={title} className="stack gap-1">
      <Heading>{title}</Heading>
      <p>{brief}</p>
      <Hint>{detail}</Hint>
    </div>
  ));
}

export function RulesHelp(): ReactNode {
  const rules = useField('rules');
  return (
    <Dialog title={`How to play: ${ruleSetName(rules)}`}>
      <HelpTopics rules={rules} boxes={useCharacter(boxesOf)} />
      <Hint>Brink is an unofficial aid. Stars and Pressure follow Double Down and Ron Helwig’s MyRPG.</Hint>
    </Dialog>
  );
}
