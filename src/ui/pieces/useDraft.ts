import { useEffect, useRef, useState } from 'react';
import type { Action } from '../../rules/action.ts';
import { changedFields } from '../../rules/same.ts';
import { store } from '../../store/store.ts';
import { useUnsavedWork } from '../controls/unsavedWork.ts';

export interface Draft<Value, Change = Value> {
  value: Value;
  /** Why a field can't be saved as it stands. Its last value that could be is kept, and so are the other fields. */
  error: string | undefined;
  /** What will be recorded when the editor is left. */
  action: Action | undefined;
  change: (change: Change) => void;
  commit: () => void;
}

interface Edit<Fields> {
  /** The fields as they were at the first change. */
  was?: Fields;
  accepted?: Partial<Fields>;
  action?: Action;
  refused?: { fields: Partial<Fields>; reason: string };
}

type ToAction<Fields> = (changes: Partial<Fields>, was: Fields) => Action;

/** Saves as much as the rules take: everything, or else all but what they refused before, or else nothing new. */
function withChanges<Fields extends object>(
  id: string,
  edit: Edit<Fields>,
  was: Fields,
  changes: Partial<Fields>,
  toAction: ToAction<Fields>,
): Edit<Fields> {
  const attempt = (accepted: Partial<Fields>): Edit<Fields> | string => {
    const action = toAction(changedFields(was, { ...was, ...accepted }), was);
    return store.drafts.save(id, action)?.refused ?? { was, accepted, action };
  };
  const doubtful = { ...edit.refused?.fields, ...changes };
  const whole = attempt({ ...edit.accepted, ...doubtful });
  if (typeof whole !== 'string') return whole;
  const part = attempt({ ...edit.accepted, ...changes });
  if (typeof part === 'string') return { ...edit, was, refused: { fields: doubtful, reason: part } };
  return { ...part, refused: { fields: doubtful, reason: whole } };
}

/** An edit in progress: saved on every change, and made one line of history, holding only what changed, when it is left. */
export function useDraftFields<Fields extends object>(
  id: string,
  saved: Fields,
  toAction: ToAction<Fields>,
): Draft<Fields, Partial<Fields>> {
  const [edit, show] = useState<Edit<Fields>>({});
  // One event can make two changes, and the second must build on the first.
  const latest = useRef(edit);
  useUnsavedWork(edit.refused && { refusal: edit.refused.reason });

  useEffect(() => {
    // Any tap commits the draft, perhaps only to undo it. From then on the sheet has the say.
    const unsubscribe = store.state.subscribe(() => {
      const { action, refused } = latest.current;
      if (action && store.drafts.action === undefined) show((latest.current = { refused }));
    });
    return () => {
      unsubscribe();
      if (store.drafts.action === latest.current.action) store.drafts.commit();
    };
  }, []);

  return {
    value: { ...saved, ...edit.accepted, ...edit.refused?.fields },
    error: edit.refused?.reason,
    action: edit.action,
    change(changes) {
      if (store.drafts.action !== latest.current.action) store.drafts.commit();
      show((latest.current = withChanges(id, latest.current, latest.current.was ?? saved, changes, toAction)));
    },
    commit: () => store.drafts.commit(),
  };
}

/** The same, for a single field. */
export function useDraft<Value>(
  id: string,
  saved: Value,
  toAction: (value: Value, was: Value) => Action,
): Draft<Value> {
  const draft = useDraftFields(id, { value: saved }, (changes, was) =>
    toAction({ ...was, ...changes }.value, was.value),
  );
  return { ...draft, value: draft.value.value, change: (value) => draft.change({ value }) };
}

/** The props of a text field that edits this draft. */
export function boundTo({ value, change, commit }: Draft<string>): {
  value: string;
  onChange: typeof change;
  onBlur: typeof commit;
} {
  return { value, onChange: change, onBlur: commit };
}
