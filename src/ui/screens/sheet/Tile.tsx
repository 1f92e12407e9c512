import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../controls/Button.tsx';
import { useReadOnly, useSheetId } from '../../pieces/context.ts';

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
  /** Given the character's id. */
  open: (id: string) => void;
  children: ReactNode;
}

/** A quiet way into an editor. A read-only sheet has none. */
export function EditButton({ label, open, children }: EditProps): ReactNode {
  const id = useSheetId();
  if (useReadOnly()) return null;
  return (
    <Button look="link" aria-label={label} onClick={() => open(id)}>
      {children}
    </Button>
  );
}
