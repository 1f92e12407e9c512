import type { ReactElement } from 'react';
import { create } from 'zustand';
import { type Refusal, refuse } from '../../rules/refusal.ts';

export interface ShownRefusal {
  text: string;
  /** Where on the screen the player tapped. */
  near: DOMRect | undefined;
}

interface Overlays {
  /** Each opening has its own key, so that one dialog can follow another of the same kind. */
  dialog: { key: number; element: ReactElement } | undefined;
  shownRefusal: ShownRefusal | undefined;
  /** What closing the dialog would lose, once somebody has tried to. */
  objection?: string;
}

export const useOverlays = create<Overlays>(() => ({ dialog: undefined, shownRefusal: undefined }));

let lastTapped: Element | undefined;
let openings = 0;

export function dismissRefusal(): void {
  if (useOverlays.getState().shownRefusal) useOverlays.setState({ shownRefusal: undefined });
}

// Safari doesn't focus a tapped button, so `activeElement` can't say where the player tapped.
for (const type of ['click', 'change']) {
  document.addEventListener(
    type,
    ({ target }) => {
      lastTapped = target instanceof Element ? target : undefined;
      dismissRefusal();
    },
    { capture: true },
  );
}

/** Says why something was refused, beside the control that was tapped. True when there was no refusal. */
export function succeeded(refusal: Refusal | undefined): boolean {
  if (refusal) {
    const control = lastTapped?.closest('button, input, a') ?? lastTapped;
    useOverlays.setState({
      shownRefusal: { text: refusal.refused, near: control?.isConnected ? control.getBoundingClientRect() : undefined },
    });
  }
  return !refusal;
}

/** The same, for a condition of the screen's own. */
export function insist(condition: boolean, reason: string): boolean {
  return succeeded(condition ? undefined : refuse(reason));
}

export function openDialog(element: ReactElement): void {
  useOverlays.setState({ dialog: { key: ++openings, element } });
}

export function closeDialog(): void {
  if (useOverlays.getState().dialog) useOverlays.setState({ dialog: undefined });
}

addEventListener('hashchange', closeDialog);
