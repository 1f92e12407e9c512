/** "+2" or "−2", with a true minus sign. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function stars(value: number): string {
  return `${signed(value)}✦`;
}

export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function nameOf(named: { name: string } | undefined, fallback: string = 'Unnamed'): string {
  return named?.name.trim() || fallback;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Ends a sentence, unless the player's own words already did. */
export function sentence(words: string): string {
  return /[.!?…]”?$/.test(words) ? words : `${words}.`;
}
