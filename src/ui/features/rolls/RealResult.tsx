import type { ReactNode } from 'react';
import { Check, Throw } from '../../../rules/dice/check.ts';
import { diceOf, hasDifficulties } from '../../../rules/dice/dice.ts';
import { upTo } from '../../../rules/numbers.ts';
import { ButtonRow } from '../../controls/Button.tsx';
import { Chip, Choice } from '../../controls/Choice.tsx';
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
  const dice = diceOf(check);
  const { words } = dice;
  const [least, most] = dice.range(check);
  const typed = value.kind === 'typed' ? value.natural : undefined;
  if (!hasDifficulties(check)) {
    const options = upTo(most, least).map((natural) => ({
      value: natural,
      label: words.naturals?.[natural] ?? String(natural),
    }));
    return (
      <Choice
        label={words.naturalField}
        options={options}
        value={typed}
        onChange={(natural) => onChange({ kind: 'typed', natural })}
      />
    );
  }
  const verdict = value.kind === 'judged' ? value.passed : undefined;
  return (
    <>
      <OptionalStepperRow
        label={words.naturalField}
        none="?"
        min={least}
        max={most}
        start={Math.floor((least + most) / 2)}
        value={typed ?? null}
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
