import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipAsync } from '@gfx/zopfli';
import type { Plugin } from 'vite';

/**
 * Writes a gzipped twin of each page, script and style sheet, which the server sends as it is. Browsers don't accept
 * Brotli over plain http, and Zopfli's gzip is 4% smaller than zlib's.
 */
export function precompress(): Plugin {
  return {
    name: 'brink:precompress',
    apply: 'build',
    async writeBundle({ dir = 'dist' }) {
      for (const name of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
        const file = join(dir, name);
        if (/\.(html|js|css)$/.test(name))
          writeFileSync(`${file}.gz`, await gzipAsync(readFileSync(file), { numiterations: 5 }));
      }
    },
  };
}
