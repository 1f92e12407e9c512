import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { closeDialog, openDialog } from './overlay.ts';

export interface Question {
  title: string;
  body: string;
  yes: string;
  onYes: () => void;
}

/** Only for real harm from a card, erasing while out, and what can't be undone. Everything else has Undo. */
function Confirm({ title, body, yes, onYes }: Question): ReactNode {
  const agree = (): void => {
    closeDialog();
    onYes();
  };
  const actions = (
    <>
      <Button onClick={closeDialog}>Cancel</Button>
      <Button look="grave" onClick={agree}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions}>
      <p>{body}</p>
    </Dialog>
  );
}

export function askFirst(question: Question): void {
  openDialog(<Confirm {...question} />);
}
