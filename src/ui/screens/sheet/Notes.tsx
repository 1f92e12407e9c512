import type { ReactNode } from 'react';
import type { Note } from '../../../rules/items.ts';
import { nameOf } from '../../../rules/words.ts';
import { useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { BOXED, ItemGroup, Tile } from './Tile.tsx';

/** More than three lines can show. With twenty long notes, laying out the rest makes leaving Edit mode take three times as long. */
const PREVIEW_LENGTH = 400;

function NoteText({ note, whole }: { note: Note; whole: boolean }): ReactNode {
  return (
    <span className="min-w-0 grow py-1.5">
      <span dir="auto" className="block font-serif text-lg font-bold">
        {nameOf(note, 'Untitled')}
      </span>
      <span
        dir="auto"
        className={`text-[0.9375rem] leading-snug whitespace-pre-wrap ${whole ? 'block' : 'line-clamp-3'}`}
      >
        {whole ? note.text : note.text.slice(0, PREVIEW_LENGTH)}
      </span>
    </span>
  );
}

export function Notes(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const notes = useField('notes');
  if (notes.length === 0) return null;
  return (
    <ItemGroup label="Notes" className={`gap-2 ${readOnly ? 'stack' : 'tiles-72'}`}>
      {notes.map((note) =>
        readOnly ? (
          <NoteText key={note.id} note={note} whole />
        ) : (
          <Tile
            key={note.id}
            className={`${BOXED} items-start!`}
            onClick={() => openFor(id, 'NoteEditor', { noteId: note.id })}
          >
            <NoteText note={note} whole={false} />
          </Tile>
        ),
      )}
    </ItemGroup>
  );
}
