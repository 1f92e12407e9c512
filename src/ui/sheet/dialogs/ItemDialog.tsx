import type { ReactNode } from 'react';
import type { ListName } from '../../../rules/character.ts';
import { ITEM_NAMES } from '../../../rules/deeds.ts';
import { desk } from '../../../store/store.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Done } from '../../controls/Done.tsx';
import { FieldError } from '../../controls/Field.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { useSheetId } from '../context.ts';

interface ItemDialogProps {
  title: string;
  list: ListName;
  itemId: string;
  error: string | undefined;
  children: ReactNode;
}

/** The frame for editing one card or note. */
export function ItemDialog({ title, list, itemId, error, children }: ItemDialogProps): ReactNode {
  const id = useSheetId();
  const remove = (): void => {
    const refusal = desk.act(id, { type: 'remove', list, id: itemId });
    if (refusal?.idle || succeeded(refusal)) closeDialog();
  };
  const actions = (
    <>
      <FieldError error={error} />
      <Button className="sm:mr-auto" onClick={remove}>
        Remove {ITEM_NAMES[list]}
      </Button>
      <Done error={error} />
    </>
  );
  return (
    <Dialog title={title} actions={actions}>
      {children}
    </Dialog>
  );
}
