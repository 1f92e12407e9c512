import { useSyncExternalStore } from 'react';

const wide = matchMedia('(min-width: 40rem)');

function subscribe(onChange: () => void): () => void {
  wide.addEventListener('change', onChange);
  return () => wide.removeEventListener('change', onChange);
}

/** Whether the screen is wider than a phone's. */
export function useWide(): boolean {
  return useSyncExternalStore(subscribe, () => wide.matches);
}
