import { type ReactNode, useState } from 'react';
import { byId } from '../../../rules/items.ts';
import { randomId } from '../../../store/random.ts';
import { TextArea, TextField } from '../../controls/Field.tsx';
import { boundTo, useDraft } from '../../pieces/useDraft.ts';
import { useCharacter, useSheetId } from '../../pieces/context.ts';
import { ItemDialog } from './ItemDialog.tsx';

/** The title and the text are separate edits, so that two screens can each change one. */
export function NoteEditor({ noteId }: { noteId?: string }): ReactNode {
  const sheet = useSheetId();
  const [id] = useState(() => noteId ?? randomId());
  const note = useCharacter((character) => byId(character.notes, id));
  const title = useDraft(sheet, note?.name ?? '', (name) => ({ type: 'writeNote', id, name }));
  const body = useDraft(sheet, note?.text ?? '', (text, was) => ({ type: 'writeNote', id, text, was }));
  return (
    <ItemDialog title={noteId ? 'Note' : 'New note'} list="notes" itemId={id} error={title.error ?? body.error}>
      <TextField label="Title" data-autofocus={noteId ? undefined : true} {...boundTo(title)} />
      <TextArea label="Text" rows={11} {...boundTo(body)} />
    </ItemDialog>
  );
}
