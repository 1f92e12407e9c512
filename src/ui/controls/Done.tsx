import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { leaveDialog } from './unsavedWork.ts';

/** Editors save as they go, so this only closes. */
export function Done(): ReactNode {
  return (
    <Button look="solid" className="min-w-24" onClick={leaveDialog}>
      Done
    </Button>
  );
}
