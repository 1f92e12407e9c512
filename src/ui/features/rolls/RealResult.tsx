import type { ReactNode } from 'react';
import { Check, Throw } from '../../../rules/dice/check.ts';
import { diceOf, handfulFor } from '../../../rules/dice/dice.ts';
import { sum } from '../../../rules/numbers.ts';
import { ButtonRow } from '../../controls/Button.tsx';
import { Chip } from '../../controls/Choice.tsx';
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
  const { dice } = handfulFor(check);
  const verdict = value.kind === 'judged' ? value.passed : undefined;
  return (
    <>
      <OptionalStepperRow
        label={diceOf(check).words.naturalField}

        none="?"
        min={dice.length}
        max={sum(dice)}
        start={Math.floor((dice.length + sum(dice)) / 2)}
        value={value.kind === 'typed' ? value.natural : null}
        onChange={(natural) => onChange(natural === null ? UNTOLD : { kind: 'typed', natural })}
      />
      {!check.hidden && (
        <ButtonRow role="group" aria-label="How it went" className="justify-end">
          <span className="grow text-sm text-soft">Or just say:</span>
          {VERDICTS.map(({ value: passed, label }) => (
            <Chip
              key={label}
              chosen={passed === verdict}
              onClick={() => onChange(passed === verdict ? UNTOLD : { kind: 'judged', passed })}
            >
              {label}
            </Chip>
          ))}
        </ButtonRow>
      )}
    </>
  );
}
