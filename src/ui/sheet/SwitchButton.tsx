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

/** Undo or Redo. Undo shows what it will take, in a box of fixed size so that nothing moves. */
export function SwitchButton({ type, takes, className = '', onClick }: SwitchButtonProps): ReactNode {
  const look = takes === undefined ? 'barred' : 'plain';
  if (type === 'redo') {
    return (
      <Button
        look={look}
        aria-label={takes && `Redo: ${takes}`}
        className={`font-semibold ${className}`}
        onClick={onClick}
      >
        Redo
      </Button>
    );
  }
  return (
    <Button
      look={look}
      aria-label={takes && `Undo: ${takes}`}
      className={`relative w-36 max-w-full font-semibold sm:w-44 ${className}`}
      onClick={onClick}
    >
      <span className="island flex flex-col justify-center px-2">
        Undo <span className="truncate text-xs font-normal text-soft">{takes}</span>
      </span>
    </Button>
  );
}
