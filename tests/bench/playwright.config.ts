import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';

export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../../test-results/bench',
  workers: 1,
  timeout: Math.max(240_000, Number(process.env.ROUNDS ?? 0) * 30_000),
  reporter: 'list',
  use: { launchOptions: launchOptions() },
});
