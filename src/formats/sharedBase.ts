import * as v from 'valibot';
import { Journal } from '../journal/journal.ts';
import { same } from '../rules/same.ts';

// A journal's base is mostly the same as its character, so what they share is stored once. That halves what pictures,
// notes and scenes take of a browser's storage.

type Fields = Record<string, unknown>;

/** An item that the character holds unchanged becomes its position there. */
function withPositions(items: { id?: string }[], current: { id?: string }[]): unknown[] {
  const positions = new Map(current.map(({ id }, position) => [id, position]));
  return items.map((item) => {
    const position = positions.get(item.id);
    return position !== undefined && same(item, current[position]) ? position : item;
  });
}

/** `shared` names the fields that the base takes whole from the character. */
export function shareBase(journal: Journal): object {
  const [base, character] = [journal.base, journal.character] as [Fields, Fields];
  const shared = Object.keys(base).filter((field) => base[field] !== undefined && same(base[field], character[field]));
  const own = Object.entries(base)
    .filter(([field]) => !shared.includes(field))
    .map(([field, value]) => [field, Array.isArray(value) ? withPositions(value, character[field] as []) : value]);
  return { ...journal, base: Object.fromEntries(own), shared };
}

const Shared = v.looseObject({ base: v.looseObject({}), character: v.looseObject({}), shared: v.array(v.string()) });

/** Anything else is left for the journal's schema to judge. */
export function unshareBase(stored: unknown): unknown {
  if (!v.is(Shared, stored)) return stored;
  const { base, character, shared } = stored;
  const itemOf = (field: string, item: unknown): unknown =>
    typeof item === 'number' ? (character[field] as unknown[] | undefined)?.[item] : item;
  const own = Object.entries(base).map(([field, value]) => [
    field,
    Array.isArray(value) ? value.map((item) => itemOf(field, item)) : value,
  ]);
  return { ...stored, base: Object.fromEntries([...shared.map((field) => [field, character[field]]), ...own]) };
}
