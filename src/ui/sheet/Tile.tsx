import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../controls/Button.tsx';
import { useReadOnly, useSheetId } from './context.ts';
import { openFor } from './play.tsx';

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

interface EditProps {
  label: string;
  dialog: Parameters<typeof openFor>[1];
  children: ReactNode;
}

/** A quiet way into an editor. A read-only sheet has none. */
export function EditButton({ label, dialog, children }: EditProps): ReactNode {
  const id = useSheetId();
  if (useReadOnly()) return null;
  return (
    <Button look="link" aria-label={label} onClick={() => openFor(id, dialog)}>
      {children}
    </Button>
  );
}
