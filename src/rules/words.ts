// The small parts that sentences are made of.

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "stress, HP and tags". */
export function inAList(items: string[]): string {
  return [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(' and ');
}

export function nameOf(named: { name: string } | undefined, fallback: string = 'Unnamed'): string {
  return named?.name.trim() || fallback;
}

/** "Tired captain · played by Sam". */
export function bylineOf({ concept, player }: { concept: string; player: string }): string {
  return [concept, player && `played by ${player}`].filter(Boolean).join(' · ');
}

/** Ends a sentence, unless the player's own words already did. */
export function sentence(words: string): string {
  return /[.!?…]”?$/.test(words) ? words : `${words}.`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Names that people type match whatever their case or padding. */
export function isSameName(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}
