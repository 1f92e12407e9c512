import type { ReactNode } from 'react';
import type { Direction } from '../../journal/undo.ts';
import { Button } from '../controls/Button.tsx';

interface SwitchButtonProps {
  type: Direction;
  /** The line that a tap would switch, if there is one. */
  takes: string | undefined;
  className?: string;
  onClick: () => void;
}

/** Undo or Redo. Undo shows what it will take, at a fixed width so that nothing moves. */
export function SwitchButton({ type, takes, className = '', onClick }: SwitchButtonProps): ReactNode {
  const verb = type === 'undo' ? 'Undo' : 'Redo';
  return (
    <Button
      look={takes === undefined ? 'barred' : 'plain'}
      aria-label={takes && `${verb}: ${takes}`}
      data-meaning={type}
      className={`font-semibold ${type === 'undo' ? 'min-h-[max(2.75rem,2.75em)] w-36 max-w-full flex-col gap-0! px-2! py-0! sm:w-44' : ''} ${className}`}
      onClick={onClick}
    >
      {verb} {type === 'undo' && <span className="w-full truncate text-xs font-normal text-soft">{takes}</span>}
    </Button>
  );
}
