import { type ReactNode, useState } from 'react';
import { whyInvalid } from '../../../formats/validate.ts';
import { RuleSet, Settings } from '../../../rules/ruleSet.ts';
import { changedFields, same } from '../../../rules/same.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { openAbout } from '../../pieces/dialogs.tsx';
import { act } from '../../pieces/play.tsx';
import { useUnsent } from '../../pieces/useUnsent.ts';
import { useField, useSheetId } from '../../pieces/context.ts';
import { ActButton } from '../../pieces/ActButton.tsx';
import { RuleChanges } from './RuleChanges.tsx';
import { RulesForm } from './RulesForm.tsx';
import { SaveRuleSet } from './SaveRuleSet.tsx';

export function HouseRules(): ReactNode {
  const id = useSheetId();
  const current = useField('rules');
  const [opened] = useState(current);
  const [edited, setRules] = useUnsent(id, 'rules', Settings, opened);
  // A setting that wasn't touched here keeps whatever another screen has made of it meanwhile.
  const changes = changedFields(opened, edited);
  const rules = { ...current, ...changes };
  const [reviewing, setReviewing] = useState(false);

  if (!reviewing) {
    const review = (
      <>
        {same(rules, current) && <Button onClick={() => openAbout(id, <SaveRuleSet />)}>Save and share…</Button>}
        <Button look="solid" onClick={() => setReviewing(succeeded(whyInvalid(RuleSet, rules)))}>
          Review changes
        </Button>
      </>
    );
    return (
      <Dialog title="House rules" actions={review}>
        <RulesForm value={edited} onChange={setRules} />
      </Dialog>
    );
  }
  const actions = (
    <>
      <Button onClick={() => setReviewing(false)}>Back</Button>
      <Button onClick={() => act(id, { type: 'setRules', rules: changes }) && openAbout(id, <SaveRuleSet />)}>
        Use and save…
      </Button>
      <ActButton look="solid" action={{ type: 'setRules', rules: changes }}>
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
