// A character's colour, emblem and picture, which go wherever their name does.
import * as v from 'valibot';
import { textUpTo } from './fields.ts';
import { LIMITS } from './limits.ts';

export const COLOURS = ['indigo', 'moss', 'plum', 'teal', 'rust', 'ochre', 'rose', 'slate'] as const;
export const EMBLEMS = [
  'moon',
  'leaf',
  'flame',
  'anchor',
  'sword',
  'shield',
  'feather',
  'crown',
  'eye',
  'gem',
  'key',
  'bolt',
  'peak',
] as const;

export const Look = v.object({ colour: v.picklist(COLOURS), emblem: v.picklist(EMBLEMS) });
export type Look = v.InferOutput<typeof Look>;

/** Nothing else can be an image's address, so a picture never makes a request. */
export const Picture = v.pipe(
  textUpTo('A picture', LIMITS.picture),
  v.regex(/^data:image\/jpeg;base64,[\w+/=]+$/, 'A picture must be a JPEG, written as a data: address.'),
);

/** Until they choose, a character's look follows from their origin, so that every device agrees on it. */
export function lookOf({ origin, colour, emblem }: { origin: string } & Partial<Look>): Look {
  const lot = Number.parseInt(origin.slice(-4), 36) || 0;
  return {
    colour: colour ?? COLOURS[lot % COLOURS.length] ?? COLOURS[0],
    emblem: emblem ?? EMBLEMS[lot % EMBLEMS.length] ?? EMBLEMS[0],
  };
}

/** A colour and an emblem that none of these characters has, for as long as there are any left. */
export function unusedLook(others: Look[]): Partial<Look> {
  if (others.length === 0) return {};
  return {
    colour: COLOURS.find((colour) => others.every((other) => other.colour !== colour)),
    emblem: EMBLEMS.find((emblem) => others.every((other) => other.emblem !== emblem)),
  };
}
