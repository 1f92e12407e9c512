import { upTo } from '../../rules/numbers.ts';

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
