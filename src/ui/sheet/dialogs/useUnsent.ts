import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { parseJson } from '../../../formats/check.ts';
import { browserKeys } from '../../../storage/keys.ts';
import { useSheetId } from '../context.ts';

type State<Value> = [value: Value, change: (value: Value) => void];

/**
 * Work in a form that does nothing until it is sent. Closing the form lets it go, but a page that dies first leaves it
 * for the form's next opening.
 */
export function useUnsent<Value>(form: string, schema: v.GenericSchema<unknown, Value>, initial: Value): State<Value> {
  const key = `brink:unsent:${useSheetId()}:${form}`;
  const [value, setValue] = useState(() => {
    const left = v.safeParse(schema, parseJson(browserKeys.get(key) ?? ''));
    return left.success ? left.output : initial;
  });
  useEffect(() => () => void browserKeys.set(key, null), [key]);

  function change(next: Value): void {
    setValue(next);
    if (v.is(schema, next)) browserKeys.set(key, JSON.stringify(next));
  }
  return [value, change];
}

export function useUnsentText(form: string): State<string> {
  return useUnsent(form, v.string(), '');
}
