import { memo, type ReactNode } from 'react';
import { upTo } from '../../rules/numbers.ts';
import type { RuleSet } from '../../rules/ruleSet.ts';
import { meaningInWords, stretchesOf } from '../../rules/track.ts';
import { rowsOf } from './trackRows.ts';

interface RowProps {
  rules: RuleSet;
  boxes: number;
  first: number;
  last: number;
  stress: number;
}

export function Bands({ rules, boxes, first, last, stress }: RowProps): ReactNode {
  return stretchesOf(rules, boxes, first, last).map(({ from, to, meaning }) => (
    <span
      key={from}
      className="band row-start-2 text-sm leading-4 sm:text-base"
      aria-current={stress >= from && stress <= to}
      style={{ gridColumn: `${from - first + 1} / span ${to - from + 1}` }}
    >
      {meaningInWords(meaning)}
    </span>
  ));
}

interface BubbleProps {
  box: number;
  marked: boolean;
  out: boolean;
  onTap: ((box: number) => void) | undefined;
}

const Bubble = memo(function Bubble({ box, marked, out, onTap }: BubbleProps): ReactNode {
  return (
    <button
      type="button"
      role="checkbox"
      aria-checked={marked}
      aria-label={`Stress ${box}`}
      data-out={out || undefined}
      disabled={!onTap}
      className="bubble"
      onClick={() => onTap?.(box)}
    >
      {box}
    </button>
  );
});

interface TrackProps {
  rules: RuleSet;
  boxes: number;
  stress: number;
  /** The most bubbles in a row. A longer track wraps into even rows. */
  perRow: number;
  bands?: boolean;
  /** Without it, the track is only shown. */
  onTap?: (box: number) => void;
}

export function Track({ rules, boxes, stress, perRow, bands = true, onTap }: TrackProps): ReactNode {
  return rowsOf(boxes, perRow).map(({ first, last, columns }) => (
    <div
      key={first}
      className="grid gap-x-1 gap-y-0.5 sm:gap-y-1.5"
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, var(--cell, 1fr)))` }}
    >
      {upTo(last, first).map((box) => (
        <Bubble key={box} box={box} marked={box <= stress} out={box === boxes && rules.fullIsOut} onTap={onTap} />
      ))}
      {bands && <Bands rules={rules} boxes={boxes} first={first} last={last} stress={stress} />}
    </div>
  ));
}
