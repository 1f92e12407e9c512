import { useEffect, useRef, useState } from 'react';
import type { Action } from '../../rules/action.ts';
import { desk } from '../../store/store.ts';

export interface Draft<Value> {
  value: Value;
  /** Why the value as it stands can't be saved. The last one that could be is kept meanwhile. */
  error: string | undefined;
  change: (value: Value) => void;
  commit: () => void;
}

/** The editor that the desk's one draft belongs to. */
let owner: object | undefined;

/** An edit in progress: saved on every change, and made one line of history when the editor is left. */
export function useDraft<Value>(id: string, saved: Value, toAction: (value: Value) => Action): Draft<Value> {
  const [edit, setEdit] = useState<{ value: Value; action: Action; error: string | undefined }>();
  const self = useRef(null);

  // Any tap commits the draft, perhaps only to undo it. From then on the sheet has the say.
  useEffect(() => {
    if (!edit) return undefined;
    return desk.store.subscribe(({ sheets }) => {
      if (sheets[id]?.journal.lines.some((line) => line.action === edit.action)) setEdit(undefined);
    });
  }, [id, edit]);

  useEffect(
    () => () => {
      if (owner === self) desk.commitDraft();
    },
    [],
  );

  return {
    value: edit ? edit.value : saved,
    error: edit?.error,
    change(value) {
      if (owner !== self) desk.commitDraft();
      owner = self;
      const action = toAction(value);
      setEdit({ value, action, error: desk.draft(id, action)?.refused });
    },
    commit() {
      desk.commitDraft();
      if (!edit?.error) setEdit(undefined);
    },
  };
}
