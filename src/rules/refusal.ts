export interface Refusal {
  refused: string;
  /** The action is legal, but would change nothing. */
  idle?: true;
}

export function refuse(reason: string): Refusal {
  return { refused: reason };
}

export function nothingToDo(reason: string): Refusal {
  return { refused: reason, idle: true };
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === 'object' && outcome !== null && 'refused' in outcome;
}
