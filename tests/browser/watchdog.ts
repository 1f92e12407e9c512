import type { BrowserContext } from '@playwright/test';

const VIOLATION = 'Policy violation:';

/** Lists, as they happen in any tab, page errors, Content Security Policy violations and requests that leave home. */
export async function watchForFaults(context: BrowserContext, home: string): Promise<string[]> {
  const faults: string[] = [];
  const { origin } = new URL(home);
  context.on('weberror', (fault) => faults.push(`Page error: ${fault.error().stack}`));
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(`Request to ${request.url()}`);
  });
  context.on('console', (message) => {
    // React catches an error in rendering and only logs it. A failed request is the test's own business.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load')) faults.push(message.text());
  });
  await context.addInitScript((prefix) => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
      console.error(prefix, violatedDirective, blockedURI),
    );
  }, VIOLATION);
  return faults;
}
