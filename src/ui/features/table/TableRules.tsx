import type { ReactNode } from 'react';
import { whyInvalid } from '../../../formats/validate.ts';
import { RuleSet, Settings } from '../../../rules/ruleSet.ts';
import { tableClient } from '../../../store/table.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { useUnsent } from '../../pieces/useUnsent.ts';
import { RulesForm } from '../houseRules/RulesForm.tsx';

export function TableRules({ current }: { current: RuleSet }): ReactNode {
  const [rules, setRules] = useUnsent('table', 'rules', Settings, current);
  const adopt = (
    <Button
      look="solid"
      onClick={() =>
        succeeded(whyInvalid(RuleSet, rules) ?? tableClient.ask({ type: 'setRules', rules })) && closeDialog()
      }
    >
      Set the table’s rules
    </Button>
  );
  return (
    <Dialog title="The table’s rules" actions={adopt}>
      <RulesForm value={rules} onChange={setRules} />
      <Hint>New characters start with these. Each player is shown the difference, and asked to switch.</Hint>
    </Dialog>
  );
}
