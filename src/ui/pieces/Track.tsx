import { type ReactNode } from 'react';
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
        <button
          key={box}
          type="button"
          role="checkbox"
          aria-checked={box <= stress}
          aria-label={`Stress ${box}`}
          data-out={(box === boxes && rules.fullIsOut) || undefined}
          disabled={!onTap}
          className="bubble"
          onClick={() => onTap?.(box)}
        >
          {box}
        </button>
      ))}
      {bands && <Bands rules={rules} boxes={boxes} first={first} last={last} stress={stress} />}
    </div>
  ));
}
