import type { ReactNode } from 'react';
import { Action } from '../../../rules/action.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { ruleSetName } from '../../../rules/settings.ts';
import { ButtonRow } from '../../controls/Button.tsx';
import { Switch } from '../../controls/Choice.tsx';
import { FieldError, TextField } from '../../controls/Field.tsx';
import { Heading } from '../../controls/Section.tsx';
import { OptionalStepperRow, StepperRow } from '../../controls/Stepper.tsx';
import { OpenButton } from '../../pieces/dialogs.tsx';
import { boundTo, useDraft } from '../../pieces/useDraft.ts';
import { useField, useSheetId } from '../../pieces/context.ts';
import { act } from '../../pieces/play.tsx';
import { DraftWarning } from '../../pieces/DraftWarning.tsx';
import { OPTIONAL_RULES } from '../houseRules/RulesForm.tsx';

function Words({ field, label }: { field: 'player' | 'concept'; label: string }): ReactNode {
  const saved = useField(field);
  const draft = useDraft(useSheetId(), saved, (text) => ({ type: 'write', field, text }));
  return (
    <>
      <TextField label={label} {...boundTo(draft)} />
      <FieldError error={draft.error} />
    </>
  );
}

const OWN_NUMBERS = {
  boxes: { label: 'Stress boxes', hint: 'Your own number, before cards', max: LIMITS.boxes },
  maxHp: { label: 'Maximum HP', max: LIMITS.hp },
};

function OwnNumber({ field, set }: { field: 'boxes' | 'maxHp'; set: (value: number) => Action }): ReactNode {
  const draft = useDraft(useSheetId(), useField(field), set);
  return (
    <>
      <StepperRow {...OWN_NUMBERS[field]} min={1} value={draft.value} onChange={draft.change} />
      <DraftWarning error={draft.error} action={draft.action} />
    </>
  );
}

/** `onChange` hears of each edit, which the sheet itself shows only once the editor is left. */
export function Threshold({ onChange }: { onChange?: (threshold: number | null) => void }): ReactNode {
  const saved = useField('threshold');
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
  const rules = useField('rules');
  const option = (rule: 'deathRoll' | 'resist'): ReactNode => {
    const change = (on: boolean): void => void act(id, { type: 'setRules', rules: { [rule]: on } });
    return <Switch {...OPTIONAL_RULES[rule]} on={rules[rule]} onChange={change} />;
  };
  return (
    <>
      <Words field="concept" label="Concept" />
      <Words field="player" label="Player" />
      <OwnNumber field="boxes" set={(boxes) => ({ type: 'setBoxes', boxes })} />
      {rules.hp > 0 && <OwnNumber field="maxHp" set={(maxHp) => ({ type: 'setMaxHp', maxHp })} />}
      {rules.hp > 0 && <Threshold />}
      <Heading>Rules: {ruleSetName(rules)}</Heading>
      {rules.fullIsOut && option('deathRoll')}
      {rules.hp > 0 && option('resist')}
      <ButtonRow>
        <OpenButton dialog="RulesHelp">Rules help</OpenButton>
        <OpenButton dialog="HouseRules">House rules</OpenButton>
      </ButtonRow>
    </>
  );
}
