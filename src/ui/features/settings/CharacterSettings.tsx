import type { ReactNode } from 'react';
import { LIMITS } from '../../../rules/limits.ts';
import { ruleSetName } from '../../../rules/settings.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Switch } from '../../controls/Choice.tsx';
import { FieldError, TextField } from '../../controls/Field.tsx';
import { Heading } from '../../controls/Section.tsx';
import { OptionalStepperRow, StepperRow } from '../../controls/Stepper.tsx';
import { openFor } from '../../pieces/dialogs.tsx';
import { useDraft } from '../../pieces/useDraft.ts';
import { useCharacter, useSheetId } from '../../pieces/context.ts';
import { act } from '../../pieces/play.tsx';
import { DraftWarning } from '../../pieces/DraftWarning.tsx';
import { OPTIONAL_RULES } from '../houseRules/RulesForm.tsx';

function Words({ field, label }: { field: 'player' | 'concept'; label: string }): ReactNode {
  const saved = useCharacter((character) => character[field]);
  const draft = useDraft(useSheetId(), saved, (text) => ({ type: 'write', field, text }));
  return (
    <>
      <TextField label={label} value={draft.value} onChange={draft.change} onBlur={draft.commit} />
      <FieldError error={draft.error} />
    </>
  );
}

function OwnBoxes(): ReactNode {
  const saved = useCharacter((character) => character.boxes);
  const draft = useDraft(useSheetId(), saved, (boxes) => ({ type: 'setBoxes', boxes }));
  return (
    <>
      <StepperRow
        label="Stress boxes"
        hint="Your own number, before cards"
        min={1}
        max={LIMITS.boxes}
        value={draft.value}
        onChange={draft.change}
      />
      <DraftWarning error={draft.error} action={draft.action} />
    </>
  );
}

function MaxHp(): ReactNode {
  const saved = useCharacter((character) => character.maxHp);
  const draft = useDraft(useSheetId(), saved, (maxHp) => ({ type: 'setMaxHp', maxHp }));
  return (
    <>
      <StepperRow label="Maximum HP" min={1} max={LIMITS.hp} value={draft.value} onChange={draft.change} />
      <DraftWarning error={draft.error} action={draft.action} />
    </>
  );
}

/** `onChange` hears of each edit, which the sheet itself shows only once the editor is left. */
export function Threshold({ onChange }: { onChange?: (threshold: number | null) => void }): ReactNode {
  const saved = useCharacter((character) => character.threshold);
  const draft = useDraft(useSheetId(), saved, (threshold) => ({ type: 'setThreshold', threshold }));
  return (
    <>
      <OptionalStepperRow
        label="Serious threshold"
        hint="For raw damage"
        min={1}
        max={LIMITS.amount}
        start={5}
        value={draft.value}
        onChange={(threshold) => {
          draft.change(threshold);
          onChange?.(threshold);
        }}
      />
      <FieldError error={draft.error} />
    </>
  );
}

export function CharacterSettings(): ReactNode {
  const id = useSheetId();
  const rules = useCharacter((character) => character.rules);
  return (
    <>
      <Words field="concept" label="Concept" />
      <Words field="player" label="Player" />
      <OwnBoxes />
      {rules.hp > 0 && <MaxHp />}
      {rules.hp > 0 && <Threshold />}
      <Heading>Rules: {ruleSetName(rules)}</Heading>
      {rules.fullIsOut && (
        <Switch
          {...OPTIONAL_RULES.deathRoll}
          on={rules.deathRoll}
          onChange={(deathRoll) => act(id, { type: 'setRules', rules: { deathRoll } })}
        />
      )}
      {rules.hp > 0 && (
        <Switch
          {...OPTIONAL_RULES.resist}
          on={rules.resist}
          onChange={(resist) => act(id, { type: 'setRules', rules: { resist } })}
        />
      )}
      <ButtonRow>
        <Button onClick={() => openFor(id, 'RulesHelp')}>Rules help</Button>
        <Button onClick={() => openFor(id, 'HouseRules')}>House rules</Button>
      </ButtonRow>
    </>
  );
}
