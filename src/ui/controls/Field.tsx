import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { isEnter } from './enterKey.ts';

export const INPUT =
  'min-h-11 min-w-0 rounded-xl border border-edge bg-card px-3 py-2 text-base font-normal sm:min-h-12';

export function FieldError({ error }: { error: string | undefined }): ReactNode {
  return (
    error && (
      <p role="alert" className="basis-full font-semibold text-ember">
        {error}
      </p>
    )
  );
}

type Controlled<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, 'onChange'> & {
  label: string;
  onChange?: (text: string) => void;
};

type InputProps = Controlled<'input'> & { onEnter?: () => void };

export function TextInput({ label, onChange, onEnter, className = '', ...props }: InputProps): ReactNode {
  const pressKey = (event: KeyboardEvent): void => {
    if (!onEnter || !isEnter(event)) return;
    // Otherwise the same press would activate whichever button gets focus next.
    event.preventDefault();
    onEnter();
  };
  return (
    <input
      onKeyDown={pressKey}
      aria-label={label}
      dir="auto"
      autoComplete="off"
      className={`${INPUT} ${className}`}
      onChange={(event) => onChange?.(event.target.value)}
      {...props}
    />
  );
}

function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className="stack gap-1 font-semibold">
      {label}
      {children}
    </label>
  );
}

export function TextField(props: InputProps): ReactNode {
  return (
    <Labelled label={props.label}>
      <TextInput {...props} />
    </Labelled>
  );
}

export function TextArea({ label, onChange, ...props }: Controlled<'textarea'>): ReactNode {
  return (
    <Labelled label={label}>
      <textarea
        aria-label={label}
        dir="auto"
        className={INPUT}
        onChange={(event) => onChange?.(event.target.value)}
        {...props}
      />
    </Labelled>
  );
}

/** A setting's name, with its control opposite. */
export function Row({ label, hint, children }: { label: string; hint?: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
      <span className="grow basis-28">
        <span className="block font-semibold">{label}</span>
        {hint && <span className="block text-sm text-soft">{hint}</span>}
      </span>
      {children}
    </div>
  );
}
