/** "+2" or "−2", with a true minus sign. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function stars(value: number): string {
  return `${signed(value)}✦`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function nameOf(named: { name: string } | undefined, fallback: string = 'Unnamed'): string {
  return named?.name.trim() || fallback;
}

/** "Tired captain · played by Sam". */
export function bylineOf({ concept, player }: { concept: string; player: string }): string {
  return [concept, player && `played by ${player}`].filter(Boolean).join(' · ');
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Ends a sentence, unless the player's own words already did. */
export function sentence(words: string): string {
  return /[.!?…]”?$/.test(words) ? words : `${words}.`;
}
