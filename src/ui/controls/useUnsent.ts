import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { parseJson } from '../../formats/check.ts';
import { browserKeys, unsentKey } from '../../storage/keys.ts';
import { useUnsavedWork } from './unsavedWork.ts';

type State<Value> = [value: Value, change: (value: Value) => void];

/**
 * Work in a form that does nothing until it is sent. Closing the form lets it go. A page that dies first leaves it for
 * the form's next opening, unless what it started from has changed since. `owner` is a character's id, or a screen.
 */
export function useUnsent<Value>(
  owner: string,
  form: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): State<Value> {
  const key = unsentKey(owner, form);
  const [from] = useState(() => JSON.stringify(initial));
  const [value, setValue] = useState(() => {
    const left = v.safeParse(v.object({ from: v.literal(from), value: schema }), parseJson(browserKeys.get(key) ?? ''));
    return left.success ? (left.output.value as Value) : initial;
  });
  const inUse = JSON.stringify(value) !== from;

  useEffect(() => () => void browserKeys.set(key, null), [key]);
  useUnsavedWork(inUse ? {} : undefined);

  function change(next: Value): void {
    setValue(next);
    if (v.is(schema, next)) browserKeys.set(key, JSON.stringify({ from, value: next }));
  }
  return [value, change];
}

export function useUnsentText(owner: string, form: string): State<string> {
  return useUnsent(owner, form, v.string(), '');
}
