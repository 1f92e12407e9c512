import { useLayoutEffect, useRef } from 'react';
import { closeDialog } from '../../controls/overlay.ts';

/** Closes the dialog once its question is no longer open, since the answer can come from another device. */
export function useQuestion(isOpen: boolean): void {
  const wasOpen = useRef(isOpen);
  useLayoutEffect(() => {
    if (wasOpen.current && !isOpen) closeDialog();
    wasOpen.current = isOpen;
  }, [isOpen]);
}
