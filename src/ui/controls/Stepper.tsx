import { type ReactNode, useRef, useState } from 'react';
import { clamp } from '../../rules/numbers.ts';
import { IconButton } from './Button.tsx';
import { INPUT, Row } from './Field.tsx';

interface Range {
  label: string;
  min: number;
  max: number;
}

interface OptionalProps extends Range {
  value: number | null;
  /** What stands in the empty field. */
  none?: string;
  /** Where the first tap on plus lands. */
  start?: number;
  onChange: (value: number | null) => void;
}

interface StepperProps extends Range {
  value: number;
  onChange: (value: number) => void;
}

/** The buttons keep to the range. A typed number is passed on as it is, so that the rules can say what is wrong with it. */
function NumberControl({ label, value, min, max, none, start = min, onChange }: OptionalProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [stepped, setStepped] = useState(false);
  const beforeTyping = useRef(value);
  const number = value === null || Number.isNaN(value) ? undefined : value;
  const step = (by: number): void => {
    setTyped(undefined);
    setStepped(true);
    if (none !== undefined && by < 0 && (number ?? min) <= min) onChange(null);
    else onChange(number === undefined ? start : clamp(Math.round(number) + by, min, max));
  };
  return (
    <span className="relative flex max-w-full shrink-0 gap-1" onBlur={() => setStepped(false)}>
      <IconButton icon="minus" label={`${label}: less`} onClick={() => step(-1)} />
      <input
        aria-label={label}
        inputMode={min < 0 ? 'text' : 'numeric'}
        autoComplete="off"
        placeholder={none}
        className={`${INPUT} w-[4rem] px-1! text-center font-semibold! placeholder:font-normal`}
        value={typed ?? number ?? ''}
        onFocus={({ target }) => target.select()}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          if (typed === undefined) beforeTyping.current = value;
          // An editor keeps the last value that it could save, which for a refused 21 must not be the 2 on the way.
          else onChange(beforeTyping.current);
          setTyped(target.value);
          onChange(target.value.trim() === '' ? null : Number(target.value.replace('−', '-')));
        }}
      />
      <IconButton icon="plus" label={`${label}: more`} onClick={() => step(1)} />
      <span aria-live="polite" className="sr-only">
        {stepped && (number ?? none)}
      </span>
    </span>
  );
}

export function Stepper(props: StepperProps): ReactNode {
  return <NumberControl {...props} onChange={(value) => props.onChange(value ?? Number.NaN)} />;
}

export function OptionalStepper(props: OptionalProps): ReactNode {
  return <NumberControl none="none" {...props} />;
}

export function StepperRow({ hint, ...props }: StepperProps & { hint?: string }): ReactNode {
  return (
    <Row label={props.label} hint={hint}>
      <Stepper {...props} />
    </Row>
  );
}

export function OptionalStepperRow({ hint, ...props }: OptionalProps & { hint?: string }): ReactNode {
  return (
    <Row label={props.label} hint={hint}>
      <OptionalStepper {...props} />
    </Row>
  );
}
