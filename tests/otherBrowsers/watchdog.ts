import type { Tablet } from './tablet.ts';

/** Runs in the page. The list is in sessionStorage so that it outlives a reload. */
function watch(): void {
  const note = (fault: string) => sessionStorage.setItem(`fault ${sessionStorage.length}`, fault);
  addEventListener('error', ({ message }) => note(`Page error: ${message}`));
  addEventListener('unhandledrejection', ({ reason }) => note(`Page error: ${String(reason)}`));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
    note(`Policy violation: ${violatedDirective}`),
  );
  // React catches an error in rendering and only logs it.
  console.error = (...parts: unknown[]) => note(`Logged: ${parts.map(String).join(' ')}`);
}

export const WATCHDOG = `(${String(watch)})()`;

/** The page errors and Content Security Policy violations at this origin since the last call. */
export function takeFaults(tablet: Tablet): Promise<string[]> {
  return tablet.run(() => {
    const faults = Object.values(sessionStorage).map(String);
    sessionStorage.clear();
    return faults;
  });
}
