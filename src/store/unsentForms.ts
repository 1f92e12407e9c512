import * as v from 'valibot';
import { parseJson } from '../formats/validate.ts';
import { browserKeys, unsentKey } from '../storage/keys.ts';

/** Which form, and the JSON of what it started from. `owner` is a character's id, or a screen. */
export interface Form {
  owner: string;
  name: string;
  from: string;
}

/** What a page that died had in this form, unless what it started from has changed since. */
export function loadUnsent<Value>(
  { owner, name, from }: Form,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  const left = v.safeParse(
    v.object({ from: v.literal(from), value: schema }),
    parseJson(browserKeys.get(unsentKey(owner, name)) ?? ''),
  );
  return left.success ? (left.output.value as Value) : undefined;
}

export function saveUnsent({ owner, name, from }: Form, value: unknown): void {
  browserKeys.set(unsentKey(owner, name), JSON.stringify({ from, value }));
}

export function forgetUnsent({ owner, name }: Form): void {
  browserKeys.set(unsentKey(owner, name), null);
}
