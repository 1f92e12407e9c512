import type { Plugin, Rolldown } from 'vite';

const SHARED = 'globalThis.brinkEntry';

/** Splits a minified chunk's closing `export{a as b}` into its body and its [exported, local] names. */
function splitExports(code: string): { body: string; names: [string, string][] } {
  const [statement = '', list = ''] = /export\s*\{([^{}]*)\};?\s*$/.exec(code) ?? [];
  const names = list
    .split(',')
    .filter(Boolean)
    .map((item): [string, string] => {
      const [local = '', exported = local] = item.trim().split(/\s+as\s+/);
      return [exported, local];
    });
  return { body: code.slice(0, code.length - statement.length), names };
}

/**
 * Later chunks import React and the store from the entry, and an inline script can't be imported. So the inline script
 * publishes its exports, and the entry's file becomes a stub that hands them on.
 */
function takeEntry(entry: Rolldown.OutputChunk): string {
  const { body, names } = splitExports(entry.code);
  if (names.length !== entry.exports.length || entry.imports.length > 0) {
    throw new Error(`The entry can't be inlined: it imports [${entry.imports.join()}], or its exports weren't found.`);
  }
  const fields = names.map(([exported, local]) => `${exported}:${local}`).join();
  const aliases = names.map(([exported]) => `${exported}:_${exported}`).join();
  entry.code = `const{${aliases}}=${SHARED};export{${names.map(([exported]) => `_${exported} as ${exported}`).join()}};`;
  return `${body};${SHARED}={${fields}};`.replaceAll(/<(?=\/script|!--)/gi, '\\x3C');
}

/** Puts the entry script and the styles in the HTML, which saves a round trip before the sheet is usable. */
export function inlineEntry(): Plugin {
  return {
    name: 'brink:inline-entry',
    apply: 'build',
    config: () => ({
      build: {
        modulePreload: { polyfill: false },
        rolldownOptions: {
          output: {
            // Beside the HTML, so that the entry's relative imports hold when it is moved there.
            entryFileNames: 'entry-[hash].js',
            codeSplitting: { groups: [{ name: 'index', tags: ['$initial'] }] },
          },
        },
      },
    }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const files = Object.values(bundle);
        const page = bundle['index.html'];
        const entry = files.find((file) => file.type === 'chunk' && file.isEntry);
        const styles = files.find((file) => /index-.*\.css$/.test(file.fileName));
        if (page?.type !== 'asset' || entry?.type !== 'chunk' || styles?.type !== 'asset') {
          throw new Error('Expected one page, one entry script and one style sheet.');
        }
        page.source = String(page.source)
          .replace(/\s*<script type="module"[^>]*><\/script>/, '')
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${String(styles.source)}</style>`)
          .replace('</body>', () => `<script type="module">${takeEntry(entry)}</script></body>`);
        delete bundle[styles.fileName];
      },
    },
  };
}
