import type { ReactNode } from 'react';
import type { Action } from '../../../rules/action.ts';
import { Button, type Look } from '../../controls/Button.tsx';
import { useSheetId } from '../context.ts';
import { actAndClose } from '../play.tsx';

/** Takes the action and closes the dialog, or says why not. */
export function ActButton({ action, look, children }: { action: Action; look?: Look; children: ReactNode }): ReactNode {
  const id = useSheetId();
  return (
    <Button look={look} onClick={() => actAndClose(id, action)}>
      {children}
    </Button>
  );
}
