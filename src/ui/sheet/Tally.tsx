import type { ReactNode } from 'react';

/** The number that goes with a track, as "5 of 8". */
export function Tally({ value, of }: { value: number; of: string }): ReactNode {
  return (
    <p className="leading-6 whitespace-nowrap text-soft tabular-nums">
      <b className="text-xl leading-none text-ink sm:text-2xl">{value}</b> of {of}
    </p>
  );
}
