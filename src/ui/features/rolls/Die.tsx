import type { ReactNode } from 'react';

/** The outline of each die, and the lines of its facets. */
const SHAPES: Record<number, [outline: string, facets: string]> = {
  4: ['M20 2l19 34H1z', ''],
  6: ['M5 5h30v30H5z', ''],
  8: ['M20 1l19 19-19 19L1 20z', ''],
  10: ['M20 1l18 22-18 16L2 23z', ''],
  12: ['M20 1l19 14-7 23H8L1 15z', ''],
  20: [
    'M20 1l17 9.5v19L20 39 3 29.5v-19z',
    'M20 8l11.5 20h-23zM20 1v7M3 10.5L20 8l17 2.5M3 10.5L8.5 28 3 29.5M37 10.5L31.5 28l5.5 1.5M8.5 28L20 39l11.5-11',
  ],
};
const ROUND = 'M20 2a18 18 0 100 36 18 18 0 000-36';

/** Without a face it is a die that is still to be thrown. */
function Die({ sides, face, className }: { sides: number; face?: number; className: string }): ReactNode {
  const [outline, facets] = SHAPES[sides] ?? [ROUND, ''];
  return (
    <svg
      viewBox="0 0 40 40"
      aria-hidden
      className={`${face === undefined ? '' : 'tumble'} shrink-0 ${className}`}
      strokeLinejoin="round"
    >
      <path
        d={outline}
        strokeWidth={1.5}
        className={`stroke-current ${face === undefined ? 'fill-none' : 'fill-current'}`}
      />
      <path
        d={facets}
        strokeWidth={0.6}
        className={`fill-none opacity-40 ${face === undefined ? 'stroke-current' : 'stroke-card'}`}
      />
      <text
        x={20}
        y={sides === 4 ? 31 : 26}
        fontSize={sides === 20 ? 13 : 17}
        textAnchor="middle"
        className="fill-card font-serif font-bold"
      >
        {face}
      </text>
    </svg>
  );
}

const MOST_DRAWN = 9;

/** A fresh `key` on this sets the dice tumbling again. */
export function Dice({
  dice,
  faces = [],
  className = '',
}: {
  dice: number[];
  faces?: number[];
  className?: string;
}): ReactNode {
  const size = ['size-18 sm:size-22', 'size-12'][dice.length - 1] ?? 'size-8';
  return (
    <span className={`flex max-w-24 shrink-0 flex-wrap justify-center empty:hidden narrow:hidden ${className}`}>
      {dice.length <= MOST_DRAWN &&
        dice.map((sides, index) => <Die key={index} sides={sides} face={faces[index]} className={size} />)}
    </span>
  );
}
