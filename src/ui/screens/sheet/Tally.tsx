import type { ReactNode } from 'react';

/** The number that goes with a track, as "5 of 8". */
export function Tally({ value, of }: { value: number; of: string }): ReactNode {
  return (
    <p className="flex gap-1 leading-6 whitespace-nowrap text-soft">
      <b className="w-8 text-right text-xl leading-5.5 text-ink sm:text-[1.375rem] sm:leading-5">{value}</b>{' '}
      <span>of {of}</span>
    </p>
  );
}
