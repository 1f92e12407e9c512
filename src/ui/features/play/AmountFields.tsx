import type { ReactNode } from 'react';
import * as v from 'valibot';
import { CAUSES, type Cause } from '../../../rules/action.ts';
import { Amount } from '../../../rules/fields.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { Choice } from '../../controls/Choice.tsx';
import { TextField } from '../../controls/Field.tsx';
import { StepperRow } from '../../controls/Stepper.tsx';
import { useUnsent } from '../../pieces/useUnsent.ts';

interface AmountProps {
  value: number;
  max?: number;
  onChange: (amount: number) => void;
}

export function AmountRow({ value, max = LIMITS.amount, onChange }: AmountProps): ReactNode {
  return <StepperRow label="Amount" min={1} max={max} value={value} onChange={onChange} />;
}

const CAUSE_OPTIONS = CAUSES.map((cause) => ({
  value: cause,
  label: cause.replace(/^(a )?(.)/, (_, __, first: string) => first.toUpperCase()),
}));

const HitForm = v.object({
  amount: v.fallback(Amount, 1),
  cause: v.optional(v.picklist(CAUSES)),
  note: v.optional(v.string()),
});
type HitForm = v.InferOutput<typeof HitForm>;

/** A hit of stress or damage being written, and the fields that write it. Only stress has a cause. */
export function useHitForm(owner: string, kind: 'stress' | 'damage'): [hit: HitForm, fields: ReactNode] {
  const [hit, setHit] = useUnsent<HitForm>(owner, kind, HitForm, { amount: 1 });
  const chooseCause = (cause: Cause): void => setHit({ ...hit, cause: cause === hit.cause ? undefined : cause });
  const fields = (
    <>
      <AmountRow value={hit.amount} onChange={(amount) => setHit({ ...hit, amount })} />
      {kind === 'stress' && (
        <Choice label="Cause (optional)" options={CAUSE_OPTIONS} value={hit.cause} onChange={chooseCause} />
      )}
      <TextField
        label="What happened (optional)"
        value={hit.note ?? ''}
        onChange={(note) => setHit({ ...hit, note: note || undefined })}
      />
    </>
  );
  return [hit, fields];
}

/** An amount for a button's label, which leaves out one that isn't a number yet. */
export function shown(amount: number): string {
  return Number.isNaN(amount) ? '' : String(amount);
}
