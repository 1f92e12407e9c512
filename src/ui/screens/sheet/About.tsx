import type { ReactNode } from 'react';
import { ruleSetName } from '../../../rules/settings.ts';
import { ButtonRow } from '../../controls/Button.tsx';
import { Hint } from '../../controls/Section.tsx';
import { useField, useReadOnly } from '../../pieces/context.ts';
import { OpenButton } from '../../pieces/dialogs.tsx';

/** The rarely needed ways out of the sheet. */
export function About(): ReactNode {
  const readOnly = useReadOnly();
  const rules = useField('rules');
  const dead = useField('dead');
  return (
    <div className="flex flex-wrap items-center justify-between gap-2 border-t border-line pt-3">
      <Hint>Playing by {ruleSetName(rules)}</Hint>
      {!readOnly && (
        <ButtonRow>
          <OpenButton dialog="RulesHelp">Rules help</OpenButton>
          <OpenButton dialog="HouseRules">House rules</OpenButton>
          {!dead && <OpenButton dialog="LastTask">Choose death…</OpenButton>}
        </ButtonRow>
      )}
    </div>
  );
}
