import { useSyncExternalStore } from 'react';

function widerThan(rem: number): () => boolean {
  const query = matchMedia(`(min-width: ${rem}rem)`);
  const subscribe = (onChange: () => void): (() => void) => {
    query.addEventListener('change', onChange);
    return () => query.removeEventListener('change', onChange);
  };
  return function useWidth() {
    return useSyncExternalStore(subscribe, () => query.matches);
  };
}

/** Whether the screen is wider than a phone's. */
export const useWide = widerThan(40);
export const useLaptopWide = widerThan(85);
