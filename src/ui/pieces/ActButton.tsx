import type { ReactNode } from 'react';
import type { Action } from '../../rules/action.ts';
import { Button, type ButtonProps } from '../controls/Button.tsx';
import { useSheetId } from './context.ts';
import { actAndClose } from './play.tsx';

/** Takes the action and closes any dialog, or says why not. A solid one is also what Enter presses. */
export function ActButton({ action, ...props }: ButtonProps & { action: Action }): ReactNode {
  const id = useSheetId();
  return (
    <Button type={props.look === 'solid' ? 'submit' : 'button'} onClick={() => actAndClose(id, action)} {...props} />
  );
}
