import type { ComponentProps, ReactNode } from 'react';
import { useReadOnly } from '../../pieces/context.ts';

/** A name with its worth opposite, tapped to use it. */
export function Tile({ className = '', ...props }: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      disabled={useReadOnly()}
      className={`flex min-h-11 items-center justify-between gap-x-2 py-1 text-left leading-tight active:opacity-70 ${className}`}
      {...props}
    />
  );
}

export const BOXED = 'rounded-xl boxed px-3';

/** Things of one kind. Their shape says what they are, so only a screen reader gets a heading, and none if there are none. */
export function ItemGroup({
  label,
  className,
  children,
}: {
  label: string;
  className: string;
  children: ReactNode;
}): ReactNode {
  return (
    children && (
      <section aria-label={label} className={className}>
        <h2 className="sr-only">{label}</h2>
        {children}
      </section>
    )
  );
}

/** For the tracks, which are tapped all evening. */
export const PANEL = 'rounded-2xl boxed p-2 sm:px-3 sm:py-2.5';
