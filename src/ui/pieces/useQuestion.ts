import { useLayoutEffect, useRef } from 'react';
import { closeDialog } from '../controls/overlay.ts';

/** Closes the dialog once the request that it shows is answered or replaced, as it can be from another device. */
export function useQuestion(request: string | undefined): void {
  const shown = useRef(request);
  useLayoutEffect(() => {
    if (shown.current !== undefined && request !== shown.current) closeDialog();
    shown.current = request;
  }, [request]);
}
