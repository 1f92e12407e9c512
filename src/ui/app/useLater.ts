import { useEffect, useState } from 'react';

export type Later = typeof import('./later.tsx');

const RETRY_MS = 1000;

/** The rest of the app, once it has arrived. Suspense isn't used because React holds a suspended screen back for 300 ms. */
export function useLater(): { later?: Later; hasFailed?: boolean } {
  const [state, setState] = useState<{ later?: Later; hasFailed?: boolean }>({});
  useEffect(() => {
    async function download(): Promise<void> {
      const later = await import('./later.tsx').catch(() => undefined);
      later?.start();
      setState({ later, hasFailed: !later });
      if (!later) setTimeout(() => void download(), RETRY_MS);
    }
    // A hidden tab gets no frames, but must still reach its table.
    if (document.hidden) void download();
    else requestAnimationFrame(() => setTimeout(() => void download()));
  }, []);
  return state;
}
