import type { ReactNode } from 'react';
import { CAUSES, type Cause } from '../../../rules/action.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { Choice } from '../../controls/Choice.tsx';
import { StepperRow } from '../../controls/Stepper.tsx';

export function AmountRow({ value, onChange }: { value: number; onChange: (amount: number) => void }): ReactNode {
  return <StepperRow label="Amount" min={1} max={LIMITS.amount} value={value} onChange={onChange} />;
}

const CAUSE_OPTIONS = CAUSES.map((cause) => ({
  value: cause,
  label: cause.replace(/^(a )?(.)/, (_, __, first: string) => first.toUpperCase()),
}));

/** Tapping the chosen cause again clears it. */
export function CauseChoice({
  value,
  onChange,
}: {
  value: Cause | undefined;
  onChange: (cause: Cause | undefined) => void;
}): ReactNode {
  return (
    <Choice
      label="Cause (optional)"
      options={CAUSE_OPTIONS}
      value={value}
      onChange={(cause) => onChange(cause === value ? undefined : cause)}
    />
  );
}

/** An amount for a button's label, which leaves out one that isn't a number yet. */
export function shown(amount: number): string {
  return Number.isNaN(amount) ? '' : String(amount);
}
