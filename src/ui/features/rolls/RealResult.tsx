import type { ReactNode } from 'react';
import { type Check, handfulFor, type Throw } from '../../../rules/dice.ts';
import { Choice } from '../../controls/Choice.tsx';
import { OptionalStepperRow } from '../../controls/Stepper.tsx';

export const UNTOLD: Throw = { kind: 'untold' };
const VERDICTS = [
  { value: true, label: 'Passed' },
  { value: false, label: 'Failed' },
];

/** As much as the player cares to say about their real dice: the number, only how it went, or nothing. */
export function RealResult({
  check,
  value,
  onChange,
}: {
  check: Check;
  value: Throw;
  onChange: (thrown: Throw) => void;
}): ReactNode {
  const { count, sides } = handfulFor(check);
  const verdict = value.kind === 'judged' ? value.passed : undefined;
  return (
    <>
      <OptionalStepperRow
        label={check.dice === 'd20' ? 'The die shows' : 'The dice add up to'}
        hint="Optional"
        none="?"
        min={count}
        max={count * sides}
        start={Math.floor((count * (sides + 1)) / 2)}
        value={value.kind === 'typed' ? value.natural : null}
        onChange={(natural) => onChange(natural === null ? UNTOLD : { kind: 'typed', natural })}
      />
      <Choice
        label="Or just say how it went"
        options={VERDICTS}
        value={verdict}
        onChange={(passed) => onChange(passed === verdict ? UNTOLD : { kind: 'judged', passed })}
      />
    </>
  );
}
