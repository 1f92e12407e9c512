import { type ReactNode, useState } from 'react';
import type { Action } from '../../../rules/action.ts';
import type { Counter } from '../../../rules/items.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { nameOf } from '../../../rules/words.ts';
import { Switch } from '../../controls/Choice.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { FieldError } from '../../controls/Field.tsx';
import { Heading } from '../../controls/Section.tsx';
import { StepperRow } from '../../controls/Stepper.tsx';
import { useDraftFields } from '../../pieces/useDraft.ts';
import { useField, useSheetId } from '../../pieces/context.ts';
import { ActButton } from '../../pieces/ActButton.tsx';
import { AmountRow, shown, useHitForm } from './AmountFields.tsx';
import { Threshold } from '../settings/CharacterSettings.tsx';
import { Forecast } from '../../pieces/Forecast.tsx';
import { TagPrices } from './TagPrices.tsx';

export function StressAmount(): ReactNode {
  const [{ amount, cause, note }, fields] = useHitForm(useSheetId(), 'stress');
  const take: Action = { type: 'takeStress', amount, cause, note };
  const actions = (
    <>
      <ActButton action={{ type: 'fadeStress', amount }}>Recover {shown(amount)} over time</ActButton>
      <ActButton look="solid" action={take}>
        Take {shown(amount)} stress
      </ActButton>
    </>
  );
  return (
    <Dialog title="Take or recover stress" actions={actions}>
      {fields}
      <Forecast label="Taking it" action={take} />
    </Dialog>
  );
}

export function HpAmount(): ReactNode {
  const [amount, setAmount] = useState(1);
  const [threshold, setThreshold] = useState(useField('threshold'));
  const [raw, setRaw] = useState(false);
  const take: Action = raw ? { type: 'takeRawDamage', raw: amount } : { type: 'takeDamage', amount };
  const actions = (
    <>
      {!raw && <ActButton action={{ type: 'heal', amount }}>Heal {shown(amount)} HP</ActButton>}
      <ActButton look="solid" action={take}>
        Take {shown(amount)} {raw && 'raw '}damage
      </ActButton>
    </>
  );
  return (
    <Dialog title="Damage or healing" actions={actions}>
      <AmountRow value={amount} onChange={setAmount} />
      <Switch
        label="Raw damage"
        hint="Costs 1 HP below your threshold, 2 from it and 3 from double it."
        on={raw}
        onChange={setRaw}
      />
      {raw && <Threshold onChange={setThreshold} />}
      <Forecast label="Taking it" action={take} given={{ threshold }} />
    </Dialog>
  );
}

export function CounterAmount({ counter }: { counter: Counter }): ReactNode {
  const [amount, setAmount] = useState(1);
  const actions = (
    <>
      <ActButton action={{ type: 'count', counter: counter.id, by: -amount }}>Subtract {shown(amount)}</ActButton>
      <ActButton look="solid" action={{ type: 'count', counter: counter.id, by: amount }}>
        Add {shown(amount)}
      </ActButton>
    </>
  );
  return (
    <Dialog title={`${nameOf(counter)}: ${counter.value}`} actions={actions}>
      <AmountRow max={LIMITS.tally} value={amount} onChange={setAmount} />
    </Dialog>
  );
}

export function ExperienceAmount(): ReactNode {
  const [amount, setAmount] = useState(1);
  const saved = { earned: useField('earned'), spent: useField('spent') };
  const totals = useDraftFields(useSheetId(), saved, (changes) => ({ type: 'setExperience', ...changes }));
  const total = (label: string, field: 'earned' | 'spent'): ReactNode => {
    const change = (value: number): void => totals.change({ [field]: value });
    return <StepperRow label={label} min={0} max={LIMITS.tally} value={totals.value[field]} onChange={change} />;
  };
  const actions = (
    <>
      <ActButton action={{ type: 'spend', amount }}>Spend {shown(amount)}</ActButton>
      {/* Enter in a total that is being corrected must not also earn. */}
      <ActButton look="solid" type="button" action={{ type: 'earn', amount }}>
        Earn {shown(amount)}
      </ActButton>
    </>
  );
  return (
    <Dialog title="Experience" actions={actions}>
      <AmountRow max={LIMITS.tally} value={amount} onChange={setAmount} />
      {useField('rules').tags && <TagPrices />}
      <Heading>Correct the totals</Heading>
      {total('Earned', 'earned')}
      {total('Spent', 'spent')}
      <FieldError error={totals.error} />
    </Dialog>
  );
}
