import { Fragment, type ReactNode } from 'react';
import { RefusalNote } from './RefusalNote.tsx';
import { useOverlays } from './overlay.ts';

/** An open dialog covers everything else, so it shows refusals itself. */
export function Overlays(): ReactNode {
  const dialog = useOverlays((state) => state.dialog);
  return dialog ? <Fragment key={dialog.key}>{dialog.element}</Fragment> : <RefusalNote />;
}
