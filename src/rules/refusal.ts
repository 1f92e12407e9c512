/** Every failure that somebody should read about. Throwing is for bugs. */
export interface Refusal {
  refused: string;
  /**
   * For a caller that acts on the cause. `idle`: legal, but it would change nothing. `newer`: data from a later release,
   * and so not damaged. A table's server turns a device away for its `version`, as `unknown`, or while it is `busy`.
   */
  kind?: 'idle' | 'newer' | 'version' | 'unknown' | 'busy';
}

export function refuse(reason: string, kind?: Refusal['kind']): Refusal {
  return kind ? { refused: reason, kind } : { refused: reason };
}

export function nothingToDo(reason: string): Refusal {
  return refuse(reason, 'idle');
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === 'object' && outcome !== null && 'refused' in outcome;
}

export const UNCHANGED = nothingToDo('That changes nothing.');
