import type { ReactNode } from 'react';
import { helpFor } from '../../../rules/help.ts';
import { ruleSetName } from '../../../rules/settings.ts';
import { boxesOf } from '../../../rules/status.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { Done } from '../../controls/Done.tsx';
import { Heading, Hint } from '../../controls/Section.tsx';
import { useCharacter, useField } from '../../pieces/context.ts';

export function RulesHelp(): ReactNode {
  const rules = useField('rules');
  return (
    <Dialog title={`How to play: ${ruleSetName(rules)}`} actions={<Done />}>
      {helpFor(rules, useCharacter(boxesOf)).map(({ title, brief, detail }) => (
        <div key={title} className="grid gap-1">
          <Heading>{title}</Heading>
          <p>{brief}</p>
          <Hint>{detail}</Hint>
        </div>
      ))}
      <Hint>Brink is an unofficial aid. Its stress mechanics follow Double Down and Ron Helwig’s MyRPG.</Hint>
    </Dialog>
  );
}
