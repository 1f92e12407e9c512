import { defineConfig } from '@playwright/test';
import browserTests from '../browser/playwright.config.ts';

const { args = [], ...launch } = browserTests.use?.launchOptions ?? {};

export default defineConfig({
  ...browserTests,
  // Two can't run apt at once to fetch nginx.
  workers: 1,
  // The proxy's certificate is self-signed. Unlike `ignoreHTTPSErrors`, this flag also covers a service worker.
  use: { ...browserTests.use, launchOptions: { ...launch, args: [...args, '--ignore-certificate-errors'] } },
});
