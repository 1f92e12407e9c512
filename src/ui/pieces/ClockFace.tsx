import type { ReactNode } from 'react';
import { Clock } from '../../rules/campaign/campaign.ts';
import { upTo } from '../../rules/numbers.ts';

function edgeAt(share: number): string {
  const angle = 2 * Math.PI * share;
  return `${(20 + 19 * Math.sin(angle)).toFixed(2)} ${(20 - 19 * Math.cos(angle)).toFixed(2)}`;
}

/** A pie with its filled segments, or a pool's number. `className` sets the width and the type size. */
export function ClockFace({
  segments,
  filled,
  className,
}: Pick<Clock, 'segments' | 'filled'> & { className: string }): ReactNode {
  if (segments === null)
    return (
      <b className={`grid aspect-square shrink-0 place-content-center font-serif whitespace-nowrap ${className}`}>
        {filled}
      </b>
    );
  return (
    <svg
      viewBox="0 0 40 40"
      role="img"
      aria-label={`${filled} of ${segments}`}
      className={`aspect-square shrink-0 ${className}`}
    >
      {upTo(segments).map((segment) => (
        <path
          key={segment}
          d={`M20 20L${edgeAt((segment - 1) / segments)}A19 19 0 0 1 ${edgeAt(segment / segments)}z`}
          strokeWidth={1}
          strokeLinejoin="round"
          className={`stroke-edge ${segment <= filled ? 'fill-current' : 'fill-none'}`}
        />
      ))}
    </svg>
  );
}
