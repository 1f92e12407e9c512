import { useEffect, useState } from 'react';

/** Code that isn't in the first download. Once it has arrived, it is used without waiting. */
export interface Later<Module> {
  now: Module | undefined;
  load(): Promise<Module>;
}

export const NOT_LOADED = 'This part of Brink couldn’t be downloaded. Check the connection, then reload the page.';

export function later<Module>(download: () => Promise<Module>): Later<Module> {
  const part: Later<Module> = {
    now: undefined,
    async load() {
      const [module] = await Promise.all([download(), import('./later.css')]);
      return (part.now = module);
    },
  };
  return part;
}

/** Suspense is avoided because React holds a suspended screen back for 300 ms. */
export function useLater<Module>(part: Later<Module>): { module: Module | undefined; failed: boolean } {
  const [outcome, setOutcome] = useState<{ part: Later<Module>; failed: boolean }>();
  const module = part.now;
  useEffect(() => {
    if (module) return;
    part.load().then(
      () => setOutcome({ part, failed: false }),
      () => setOutcome({ part, failed: true }),
    );
  }, [part, module]);
  return { module, failed: outcome?.part === part && outcome.failed };
}
