/** The little of localStorage that Brink uses, with failure as a value. */
export interface Keys {
  list(): string[];
  get(key: string): string | null;
  /** A null value removes the key. False when storage is full or blocked. */
  set(key: string, value: string | null): boolean;
}

/** Where storage is blocked, even naming `localStorage` throws. */
function orElse<Result>(fallback: Result, attempt: () => Result): Result {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

export const browserKeys: Keys = {
  list: () => orElse([], () => Object.keys(localStorage)),
  get: (key) => orElse(null, () => localStorage.getItem(key)),
  set: (key, value) =>
    orElse(false, () => {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      return true;
    }),
};

export type Kind = 'journal' | 'entry' | 'draft' | 'gone';

export interface KeyName {
  key: string;
  id: string;
  kind: Kind;
  /** What tells it from the character's other keys of this kind. */
  rest: string;
}

export function keyFor(id: string, kind: Kind, rest: string = ''): string {
  return `brink:${id}:${kind}:${rest}`;
}

/** Without a form, what all of this owner's keys start with. */
export function unsentKey(owner: string, form: string = ''): string {
  return `brink:unsent:${owner}:${form}`;
}

export function parseKey(key: string): KeyName | undefined {
  const [, id, kind, rest = ''] = /^brink:([a-z0-9]{12}):(journal|entry|draft|gone):(.*)$/.exec(key) ?? [];
  return id === undefined ? undefined : { key, id, kind: kind as Kind, rest };
}

/** One character's keys, or everyone's, in an order that every tab agrees on. */
export function keyNames(keys: Keys, id?: string): KeyName[] {
  const prefix = id === undefined ? 'brink:' : `brink:${id}:`;
  const names = keys.list().filter((key) => key.startsWith(prefix));
  return names.toSorted().flatMap((key) => parseKey(key) ?? []);
}
