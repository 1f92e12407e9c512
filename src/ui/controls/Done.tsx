import type { ReactNode } from 'react';
import { refuse } from '../../rules/refusal.ts';
import { Button } from './Button.tsx';
import { closeDialog, succeeded } from './overlay.ts';

/** Editors save as they go, so this only closes. While the last edit can't be saved, it says why instead. */
export function Done({ error }: { error?: string }): ReactNode {
  return (
    <Button
      look="solid"
      className="min-w-24"
      onClick={() => succeeded(error ? refuse(error) : undefined) && closeDialog()}
    >
      Done
    </Button>
  );
}
