import type { ReactNode } from 'react';
import type { Action } from '../../../rules/action.ts';
import type { ListName } from '../../../rules/character.ts';
import { ITEM_NAMES } from '../../../rules/deeds.ts';
import { byId } from '../../../rules/items.ts';
import { store } from '../../../store/store.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog, Done } from '../../controls/Dialog.tsx';
import { closeDialog } from '../../controls/overlay.ts';
import { characterNow, useSheetId } from '../../pieces/context.ts';
import { editSheet } from '../../pieces/play.tsx';
import { DraftWarning } from '../../pieces/DraftWarning.tsx';

interface ItemDialogProps {
  title: string;
  list: ListName;
  itemId: string;
  error: string | undefined;
  /** The edit in progress. */
  action?: Action;
  children: ReactNode;
}

/** The frame for editing one card or note. */
export function ItemDialog({ title, list, itemId, error, action, children }: ItemDialogProps): ReactNode {
  const id = useSheetId();
  const remove = (): void => {
    store.drafts.commit();
    if (byId<{ id: string }>(characterNow(id)[list], itemId))
      editSheet(id, { type: 'remove', list, id: itemId }, closeDialog);
    else closeDialog();
  };
  const actions = (
    <>
      <DraftWarning error={error} action={action} />
      <Button className="sm:mr-auto" onClick={remove}>
        Remove {ITEM_NAMES[list]}
      </Button>
      <Done />
    </>
  );
  return (
    <Dialog title={title} actions={actions}>
      {children}
    </Dialog>
  );
}
