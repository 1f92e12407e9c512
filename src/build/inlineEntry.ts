import type { Plugin, Rolldown } from 'vite';

/** An inline script can't be imported, so each leaves its exports here, under its chunk's name. */
const SHARED = 'globalThis.brink';

/** Turns a minified `a as b,c` into `a:b,c:c`, or the other way round. */
function asFields(list: string, order: 'same' | 'swapped'): string {
  const fields = list.split(',').map((item) => {
    const [from = '', to = from] = item.trim().split(/\s+as\s+/);
    return order === 'same' ? `${from}:${to}` : `${to}:${from}`;
  });
  return fields.join();
}

/** Fails the build if the bundler's output no longer looks as expected. */
function rewrite(code: string, pattern: RegExp, times: number, replacement: (...groups: string[]) => string): string {
  const found = code.match(pattern)?.length ?? 0;
  if (found !== times) throw new Error(`A script can't be inlined: ${pattern} matches ${found} times, not ${times}.`);
  return code.replaceAll(pattern, (_, ...groups: string[]) => replacement(...groups));
}

function withSharedImports({ code, imports }: Rolldown.OutputChunk): string {
  return rewrite(
    code,
    /import\s*(?:\{([^{}]*)\}\s*from\s*)?["'][./]+([\w-]+)\.inline\.js["']/g,
    imports.length,
    (list, name) => (list ? `const{${asFields(list, 'same')}}=${SHARED}["${name}"]` : ''),
  );
}

function asScript(chunk: Rolldown.OutputChunk): string {
  const shared = rewrite(
    withSharedImports(chunk),
    /export\s*\{([^{}]*)\};?\s*$/g,
    chunk.exports.length > 0 ? 1 : 0,
    (list) => `;(${SHARED}??={})["${chunk.name}"]={${asFields(list, 'swapped')}}`,
  );
  // Chrome remembers a failed import for the life of the page. A new fragment makes each try a new module, from one cache.
  const code = rewrite(
    shared,
    /import\(["'`]([^"'`]*later-[^"'`]*)["'`]\)/g,
    chunk.dynamicImports.length,
    (path) => `import("${path}#"+Date.now())`,
  ).replaceAll(/<(?=\/script|!--)/gi, '\\x3C');
  // A module waits for the whole page, and a plain script runs as soon as it has arrived.
  return chunk.isEntry ? `<script type="module">${code}</script>` : `<script>(()=>{"use strict";${code}})()</script>`;
}

/** The chunk, after all that it imports. */
function inRunningOrder(chunk: Rolldown.OutputChunk, chunks: Rolldown.OutputChunk[]): Rolldown.OutputChunk[] {
  const imported = chunks.filter(({ fileName }) => chunk.imports.includes(fileName));
  return [...new Set([...imported.flatMap((other) => inRunningOrder(other, chunks)), chunk])];
}

const INLINED = ['rolldown-runtime', 'openSaved', 'root'];

/**
 * Puts the styles and the first screen's scripts in the HTML, which saves a round trip: a sixth of a cold load on a
 * slow network. There are three, so that each runs while the next is on its way, which saves over a tenth more.
 */
export function inlineEntry(): Plugin {
  return {
    name: 'brink:inline-entry',
    apply: 'build',
    config: () => ({
      build: {
        modulePreload: false,
        rolldownOptions: {
          output: {
            // Beside the HTML, so that relative imports hold when they are moved there.
            entryFileNames: '[name].inline.js',
            chunkFileNames: ({ name }) => (INLINED.includes(name) ? '[name].inline.js' : 'assets/[name]-[hash].js'),
            codeSplitting: {
              groups: [
                { name: 'openSaved', test: /openSaved\.ts$/ },
                { name: 'root', test: /app[\\/]root\.ts$/ },
              ],
            },
          },
        },
      },
    }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const files = Object.values(bundle);
        const chunks = files.filter((file) => file.type === 'chunk');
        const page = bundle['index.html'];
        const entry = chunks.find(({ isEntry }) => isEntry);
        const styles = files.find((file) => file.fileName.endsWith('.css'));
        if (page?.type !== 'asset' || !entry || styles?.type !== 'asset')
          throw new Error('Expected one page, one entry script and one style sheet.');

        const inlined = inRunningOrder(entry, chunks);
        page.source = String(page.source)
          .replaceAll(/\s*<script type="module"[^>]*><\/script>/g, '')
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${String(styles.source)}</style>`)
          .replace('</body>', () => `${inlined.map(asScript).join('')}</body>`);
        for (const chunk of chunks) if (!inlined.includes(chunk)) chunk.code = withSharedImports(chunk);
        for (const { fileName } of [styles, ...inlined]) delete bundle[fileName];
      },
    },
  };
}
