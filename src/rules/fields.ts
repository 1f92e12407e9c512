import * as v from 'valibot';
import { LIMITS } from './limits.ts';
import { grouped } from './notation.ts';

// The schemas of single values, each with a message that a player can act on.

/** One check is quicker than valibot's four, and `bounds` tells the JSON Schema what it checks. */
export function wholeNumber(what: string, min: number, max: number): v.GenericSchema<number> {
  const schema = v.custom<number>(
    (input) => typeof input === 'number' && Number.isInteger(input) && input >= min && input <= max,
    () => `${what} must be a whole number from ${grouped(min)} to ${grouped(max)}.`,
  );
  return Object.assign(schema, { bounds: { minimum: min, maximum: max } });
}

export function textUpTo(what: string, max: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(`${what} must be text.`),
    v.maxLength(
      max,
      ({ input }) => `${what} can have up to ${grouped(max)} characters; this has ${grouped(input.length)}.`,
    ),
  );
}

export function tooMany(what: string, max: number): string {
  return `There is room for up to ${max} ${what}.`;
}

/** The length is checked first, so that an enormous list is refused without being read. */
export function listUpTo<Input, Item>(
  what: string,
  max: number,
  item: v.GenericSchema<Input, Item>,
): v.GenericSchema<Input[], Item[]> {
  return v.lazy((input) => (Array.isArray(input) && input.length > max ? v.never(tooMany(what, max)) : v.array(item)));
}

/** For text that is quoted in sentences, where a direction override would reverse the words after it. */
export function phraseUpTo(what: string, max: number): v.GenericSchema<string> {
  return v.pipe(
    textUpTo(what, max),
    v.transform((text) => text.replaceAll(/[\u202A-\u202E\u2066-\u2069]/g, '')),
  );
}

export const Amount = wholeNumber('An amount', 1, LIMITS.amount);
export const Name = phraseUpTo('A name', LIMITS.name);
export const Remark = phraseUpTo('A remark', LIMITS.name);
export const Boxes = wholeNumber('The number of stress boxes', 1, LIMITS.boxes);
export const Hp = wholeNumber('HP', 0, LIMITS.hp);
export const Experience = wholeNumber('Experience', 0, LIMITS.tally);
export const Time = wholeNumber('A time', 0, 8_640_000_000_000_000);
export const Flag = v.boolean();
export const ItemId = textUpTo('An id', 40);
export const CharacterId = v.pipe(
  v.string(),
  v.regex(/^[a-z0-9]{12}$/, 'A character id is 12 small letters or digits.'),
);

export const Difficulty = wholeNumber('A difficulty', 1, 99);

/** The schema, with a check of the whole value that says what is wrong with it. */
export function checked<Input, Value>(
  schema: v.GenericSchema<Input, Value>,
  whatIsWrong: (value: Value) => string | undefined,
): v.GenericSchema<Input, Value> {
  return v.pipe(
    schema,
    v.check(
      (value) => whatIsWrong(value) === undefined,
      ({ input }) => whatIsWrong(input) ?? '',
    ),
  );
}
