import type { ComponentProps, ReactNode } from 'react';
import { Button, type ButtonProps } from '../../controls/Button.tsx';
import { useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';

/** A name with its worth opposite, tapped to use it. */
export function Tile({
  spent = false,
  className = '',
  ...props
}: ComponentProps<'button'> & { spent?: boolean }): ReactNode {
  return (
    <button
      type="button"
      disabled={useReadOnly()}
      className={`flex min-h-11 items-center justify-between gap-1 rounded-xl border px-3 py-1 text-left leading-tight active:opacity-70 sm:min-h-12 ${spent ? 'border-dashed border-edge text-soft' : 'border-line bg-card'} ${className}`}
      {...props}
    />
  );
}

/** A quiet way into an editor. A read-only sheet has none. */
export function EditButton({ label, ...props }: ButtonProps & { label: string }): ReactNode {
  return !useReadOnly() && <Button look="link" aria-label={label} {...props} />;
}

interface ListButtonsProps {
  editor: 'TagsEditor' | 'CountersEditor';
  noun: string;
  count: number;
}

export function ListButtons({ editor, noun, count }: ListButtonsProps): ReactNode {
  const id = useSheetId();
  return (
    <>
      {count > 0 && (
        <EditButton label={`Edit ${noun}s`} onClick={() => openFor(id, editor)}>
          Edit
        </EditButton>
      )}
      <EditButton label={`Add a ${noun}`} onClick={() => openFor(id, editor, { adding: true })}>
        Add
      </EditButton>
    </>
  );
}
