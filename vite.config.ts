import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { inlineEntry } from './src/build/inlineEntry.ts';
import { offline } from './src/build/offline.ts';
import { precompress } from './src/build/precompress.ts';

const site: ViteUserConfig = {
  // Relative addresses let the site run from any folder of a static host.
  base: './',
  plugins: [react(), tailwindcss(), offline(), inlineEntry(), precompress()],
  build: {
    target: ['safari16.4', 'chrome111', 'firefox128'],
    cssCodeSplit: false,
    license: { fileName: 'licences.txt' },
  },
  test: {
    testTimeout: 300_000,
    pool: 'threads',
    maxWorkers: '100%', // Loading the app and jsdom afresh for each file would take longer than the tests.
    isolate: false,
    projects: [
      { extends: true, test: { name: 'node', include: ['tests/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'jsdom',
          include: ['tests/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: 'tests/unit/ui/setup.ts',
        },
      },
    ],
  },
};

const command: ViteUserConfig = {
  publicDir: false,
  build: { outDir: 'build', target: 'node20.19', rolldownOptions: { input: 'src/server/brink.ts' } },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : site));
