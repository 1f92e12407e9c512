import { type ReactNode, useId } from 'react';
import { Button, ButtonRow, type ButtonProps } from './Button.tsx';
import { INPUT } from './Field.tsx';
import { Icon } from './Icon.tsx';

export interface Option<Value> {
  value: Value;
  label: string;
}

interface ChoiceProps<Value> {
  label: string;
  options: Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

export function optionsOf<Value extends string>(labels: Record<Value, string>): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

export function Chip({ chosen, className = '', ...props }: ButtonProps & { chosen: boolean }): ReactNode {
  return (
    <Button
      look={chosen ? 'solid' : 'plain'}
      aria-pressed={chosen}
      className={`forced-colors:aria-pressed:border-4 ${className}`}
      {...props}
    />
  );
}

/** One of a few, all in view. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className="stack gap-1">
      <span id={id} className="font-semibold">
        {label}
      </span>
      <ButtonRow>
        {options.map((option) => (
          <Chip
            key={String(option.value)}
            chosen={option.value === value}
            className="font-medium!"
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </Chip>
        ))}
      </ButtonRow>
    </div>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, hint, on, onChange }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <div className="relative">
      <button
        type="button"
        role="switch"
        aria-checked={on}
        aria-describedby={hint && id}
        className="flex min-h-11 w-full items-center justify-between gap-3 rounded-lg text-left font-semibold after:absolute after:inset-0"
        onClick={() => onChange(!on)}
      >
        {label}
        <span
          className={`flex h-8 w-14 shrink-0 items-center rounded-full border-2 p-0.5 ${on ? 'justify-end border-ember bg-ember' : 'border-edge'}`}
        >
          <span
            className={`grid size-6 place-items-center rounded-full border ${on ? 'border-card bg-card text-ember' : 'border-edge bg-edge'}`}
          >
            {on && <Icon name="check" />}
          </span>
        </span>
      </button>
      {/* Outside the button, so that what the button shows is its name. A tap on it still counts. */}
      {hint && (
        <p id={id} className="-mt-2 pr-17 text-sm text-soft narrow:mt-0 narrow:pr-0">
          {hint}
        </p>
      )}
    </div>
  );
}

/** One of many, where there is room for only the chosen one. */
export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <select
      aria-label={label}
      className={`${INPUT} h-11 max-w-full`}
      value={options.findIndex((option) => option.value === value)}
      onChange={({ target }) =>
        options.filter((_, index) => index === Number(target.value)).forEach((option) => onChange(option.value))
      }
    >
      <option value={-1} hidden />
      {options.map((option, index) => (
        <option key={index} value={index}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
