import { useEffect } from 'react';
import { closeDialog, useOverlays } from './overlay.ts';

interface Work {
  /** Why a field can't be saved. Without one, the work is a form that hasn't been sent. */
  refusal?: string;
}

const inDialog = new Set<Work>();

/** Tells the open dialog that closing it would lose something. */
export function useUnsavedWork(work: Work | undefined): void {
  const [exists, refusal] = [work !== undefined, work?.refusal];
  useEffect(() => {
    if (!exists || !useOverlays.getState().dialog) return undefined;
    const held = { refusal };
    inDialog.add(held);
    return () => {
      inDialog.delete(held);
      useOverlays.setState({ objection: undefined });
    };
  }, [exists, refusal]);
}

export function holdsUnsavedWork(): boolean {
  return inDialog.size > 0;
}

/** Close, Done and Escape. They give up a form that was never sent, but not a change that seemed to be saved. */
export function leaveDialog(): void {
  const refusal = [...inDialog].find((work) => work.refusal)?.refusal;
  if (refusal) useOverlays.setState({ objection: `One change isn’t saved. ${refusal}` });
  else closeDialog();
}

/** A tap beside the dialog may be a slip, so it gives up nothing. */
export function tapOutsideDialog(): void {
  const isUnsent = [...inDialog].some((work) => !work.refusal);
  if (isUnsent) useOverlays.setState({ objection: 'What you entered here isn’t in use yet.' });
  else leaveDialog();
}
