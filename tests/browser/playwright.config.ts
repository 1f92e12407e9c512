import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { TABLET } from './screens.ts';

export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'list',
  // Tests spend much of their time waiting, so it takes more workers than cores to keep the cores busy.
  workers: '150%',
  retries: 0,
  fullyParallel: true,
  // Generous, so that a busy machine is slow and not red.
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: launchOptions({ quickest: true }),
    reducedMotion: 'reduce',
    viewport: TABLET,
    hasTouch: true,
    isMobile: true,
    actionTimeout: 15_000,
  },
});
