import { upTo } from './limits.ts';
import { stars } from './notation.ts';
import type { RuleSet } from './ruleSet.ts';
import { modifierAt } from './status.ts';

/** A run of boxes that share a meaning, such as "−1✦" from 2 to 3. */
export interface Stretch {
  from: number;
  to: number;
  label: string;
}

/** What reaching this box means. */
function meaningOf(rules: RuleSet, boxes: number, box: number): string {
  if (box === boxes && rules.fullIsOut) return 'Out';
  const modifier = modifierAt(rules, box);
  if (modifier !== 0) return stars(modifier);
  return box === boxes ? 'Full' : '';
}

export interface TrackRow {
  first: number;
  last: number;
  /** The length of a full row, which the last may fall short of. */
  columns: number;
}

/** Wraps a track into even rows of at most `perRow` boxes. */
export function rowsOf(boxes: number, perRow: number): TrackRow[] {
  const rows = Math.ceil(boxes / perRow);
  const columns = Math.ceil(boxes / rows);
  return upTo(rows).map((row) => ({ first: (row - 1) * columns + 1, last: Math.min(boxes, row * columns), columns }));
}

/** The labelled stretches among boxes `first` to `last`, which is one row of a track that wraps. */
export function stretchesOf(rules: RuleSet, boxes: number, first: number = 1, last: number = boxes): Stretch[] {
  const stretches: Stretch[] = [];
  for (let box = first; box <= last; box++) {
    const label = meaningOf(rules, boxes, box);
    const current = stretches.at(-1);
    if (current?.label === label) current.to = box;
    else stretches.push({ from: box, to: box, label });
  }
  return stretches.filter((stretch) => stretch.label !== '');
}
