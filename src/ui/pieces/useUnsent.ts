import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { forgetUnsent, loadUnsent, saveUnsent } from '../../store/unsentForms.ts';
import { useUnsavedWork } from '../controls/unsavedWork.ts';

type State<Value> = [value: Value, change: (value: Value) => void];

/**
 * Work in a form that does nothing until it is sent. Closing the form lets it go. A page that dies first leaves it for
 * the form's next opening, unless what it started from has changed since. `owner` is a character's id, or a screen.
 */
export function useUnsent<Value>(
  owner: string,
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): State<Value> {
  const [form] = useState({ owner, name, from: JSON.stringify(initial) });
  const [value, setValue] = useState(() => loadUnsent(form, schema) ?? initial);
  useEffect(() => () => forgetUnsent(form), [form]);
  useUnsavedWork(JSON.stringify(value) === form.from ? undefined : {});

  function change(next: Value): void {
    setValue(next);
    if (v.is(schema, next)) saveUnsent(form, next);
  }
  return [value, change];
}

export function useUnsentText(owner: string, form: string): State<string> {
  return useUnsent(owner, form, v.string(), '');
}
