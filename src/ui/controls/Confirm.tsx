import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { closeDialog, openDialog } from './overlay.ts';

interface Question {
  title: string;
  body: string;
  yes: string;
  onYes: () => void;
}

/** Only for death, real harm from a card, erasing while out, and what can't be undone. Everything else has Undo. */
export function askFirst(question: Question): void {
  const agree = (): void => {
    closeDialog();
    question.onYes();
  };
  const actions = (
    <>
      <Button onClick={closeDialog}>Cancel</Button>
      <Button look="grave" onClick={agree}>
        {question.yes}
      </Button>
    </>
  );
  openDialog(
    <Dialog title={question.title} actions={actions}>
      <p>{question.body}</p>
    </Dialog>,
  );
}
