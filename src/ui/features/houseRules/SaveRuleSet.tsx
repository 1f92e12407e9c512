import { useState, type ReactNode } from 'react';
import { kitOf } from '../../../rules/creation.ts';
import { kitInWords } from '../../../rules/ownRules.ts';
import { SETTING_NAMES } from '../../../rules/settings.ts';
import { isRuleSetSaved, saveRuleSet } from '../../../store/ruleSets.ts';
import { store } from '../../../store/store.ts';
import { Dialog, Submit } from '../../controls/Dialog.tsx';
import { TextField } from '../../controls/Field.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { useCharacter, useSheetId } from '../../pieces/context.ts';
import { shareRuleSet } from './SavedRuleSets.tsx';

/** Keeps this sheet's rules under a name, with its stats, counters and cards. */
export function SaveRuleSet(): ReactNode {
  const id = useSheetId();
  const character = useCharacter();
  const [typed, setTyped] = useState(character.rules.name);
  const name = typed.trim();
  const own = { rules: { ...character.rules, name }, kit: kitOf(character) };
  function save(): void {
    if (!succeeded(saveRuleSet(own))) return;
    store.act(id, { type: 'setRules', rules: { name } });
    shareRuleSet(own);
  }
  return (
    <Dialog
      title="Save these rules"
      actions={<Submit onClick={save}>{isRuleSetSaved(name) ? 'Replace the saved rules' : 'Save the rules'}</Submit>}
    >
      <TextField label={SETTING_NAMES.name} data-autofocus value={typed} onChange={setTyped} />
      <Hint>They join the start screen. A new character starts with this sheet’s {kitInWords(own)}.</Hint>
    </Dialog>
  );
}
