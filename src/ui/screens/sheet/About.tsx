import type { ReactNode } from 'react';
import { ruleSetName } from '../../../rules/settings.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Hint } from '../../controls/Section.tsx';
import { useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';

/** The rarely needed ways out of the sheet. */
export function About(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const rules = useField('rules');
  const dead = useField('dead');
  return (
    <div className="flex flex-wrap items-center justify-between gap-2 border-t border-line pt-3">
      <Hint>Playing by {ruleSetName(rules)}</Hint>
      {!readOnly && (
        <ButtonRow>
          <Button onClick={() => openFor(id, 'RulesHelp')}>Rules help</Button>
          <Button onClick={() => openFor(id, 'HouseRules')}>House rules</Button>
          {!dead && <Button onClick={() => openFor(id, 'LastTask')}>Choose death…</Button>}
        </ButtonRow>
      )}
    </div>
  );
}
