import { type ReactNode, useState } from 'react';
import { whyInvalid } from '../../../formats/check.ts';
import { RuleSet, Settings } from '../../../rules/ruleSet.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { useUnsent } from '../../controls/useUnsent.ts';
import { useCharacter, useSheetId } from '../context.ts';
import { ActButton } from './ActButton.tsx';
import { RuleChanges } from './RuleChanges.tsx';
import { RulesForm } from './RulesForm.tsx';

export function HouseRules(): ReactNode {
  const current = useCharacter((character) => character.rules);
  const [rules, setRules] = useUnsent(useSheetId(), 'rules', Settings, current);
  const [reviewing, setReviewing] = useState(false);

  if (!reviewing) {
    const review = (
      <Button look="solid" onClick={() => setReviewing(succeeded(whyInvalid(RuleSet, rules)))}>
        Review changes
      </Button>
    );
    return (
      <Dialog title="House rules" actions={review}>
        <RulesForm value={rules} onChange={setRules} />
      </Dialog>
    );
  }
  const actions = (
    <>
      <Button onClick={() => setReviewing(false)}>Back</Button>
      <ActButton look="solid" action={{ type: 'setRules', rules }}>
        Use these rules
      </ActButton>
    </>
  );
  return (
    <Dialog key="review" title="What will change" actions={actions}>
      <RuleChanges rules={rules} />
      <Hint>Undo brings the old rules back.</Hint>
    </Dialog>
  );
}
