// Steps see data that nothing has checked yet, so whatever they don't recognise passes through.

export type StoredKind = 'journal' | 'entry' | 'draft' | 'party' | 'membership' | 'ruleSet' | 'table' | 'file';

export type Raw = Record<string, unknown>;
export type Convert = (raw: unknown) => unknown;

/** One version's changes, for each kind of data that it changed. */
export type Migration = Partial<Record<StoredKind, Convert>>;

export function isRecord(raw: unknown): raw is Raw {
  return typeof raw === 'object' && raw !== null && !Array.isArray(raw);
}

export function record(convert: (raw: Raw) => Raw): Convert {
  return (raw) => (isRecord(raw) ? convert(raw) : raw);
}

export function fields(converters: Record<string, Convert>): Convert {
  return record((raw) => ({
    ...raw,
    ...Object.fromEntries(Object.entries(converters).map(([field, convert]) => [field, convert(raw[field])])),
  }));
}

/** A list that is longer than any release allowed is left for the schema to refuse. */
export function each(convert: Convert): Convert {
  return (raw) => (Array.isArray(raw) && raw.length <= 1000 ? raw.map(convert) : raw);
}
