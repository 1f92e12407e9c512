import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';

interface TickableProps {
  label: string;
  ticked: boolean;
  onChange: (ticked: boolean) => void;
  children?: ReactNode;
}

export function Tickable({ label, ticked, onChange, children }: TickableProps): ReactNode {
  return (
    <button
      type="button"
      role="checkbox"
      aria-checked={ticked}
      aria-label={label}
      className="flex min-h-11 min-w-11 shrink-0 items-center justify-center gap-2 rounded-xl px-2 font-semibold -outline-offset-2"
      onClick={() => onChange(!ticked)}
    >
      <span className="grid size-7 place-items-center rounded-lg border-2 border-current">
        {ticked && <Icon name="check" />}
      </span>
      {children}
    </button>
  );
}
