import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';

export default defineConfig({
  outputDir: '../../test-results',

  reporter: 'list',
  // Tests spend much of their time waiting, so twice as many as there are cores keeps the cores busy.
  workers: '200%',
  retries: 0,
  fullyParallel: true,
  // Generous, so that a busy machine is slow and not red.
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: launchOptions({ quickest: true }),
    reducedMotion: 'reduce',
    hasTouch: true,
    isMobile: true,
    actionTimeout: 15_000,
  },
  projects: [
    { name: 'tablet', use: { viewport: { width: 820, height: 1180 } } },
    {
      name: 'phone',
      use: { viewport: { width: 360, height: 740 } },
      testMatch: /(evenings|layout)\.spec/,
      grepInvert: /theme follows|Enter in the name/,
    },
  ],
});
