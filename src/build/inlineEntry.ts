import type { Plugin, Rolldown } from 'vite';

const SHARED = 'globalThis.brinkEntry';

/** Turns a minified `a as b,c` into `a:b,c:c`, or the other way round. */
function asFields(list: string, order: 'same' | 'swapped'): string {
  const fields = list.split(',').map((item) => {
    const [from = '', to = from] = item.trim().split(/\s+as\s+/);
    return order === 'same' ? `${from}:${to}` : `${to}:${from}`;
  });
  return fields.join();
}

function replaceOnce(code: string, pattern: RegExp, replacement: (match: string) => string): string {
  if (!pattern.test(code)) throw new Error(`The entry can't be inlined: nothing matches ${pattern}.`);
  return code.replace(pattern, (_, match: string) => replacement(match));
}

/** The later chunk imports React and the store from the entry, and an inline script can't be imported. So they meet in a global. */
function inline(entry: Rolldown.OutputChunk, later: Rolldown.OutputChunk): string {
  later.code = replaceOnce(
    later.code,
    /import\s*\{([^{}]*)\}\s*from\s*["'][^"']*entry-[^"']*["']/,
    (list) => `const{${asFields(list, 'same')}}=${SHARED}`,
  );
  const shared = replaceOnce(
    entry.code,
    /export\s*\{([^{}]*)\};?\s*$/,
    (list) => `;${SHARED}={${asFields(list, 'swapped')}};`,
  );
  // Chrome remembers a failed import for the life of the page. A new fragment makes each try a new module, from one cache.
  const retrying = replaceOnce(
    shared,
    /import\(["'`]([^"'`]*later-[^"'`]*)["'`]\)/,
    (path) => `import("${path}#"+Date.now())`,
  );
  return retrying.replaceAll(/<(?=\/script|!--)/gi, '\\x3C');
}

/** Puts the entry script and the styles in the HTML. That saves a round trip, which is a sixth of a cold load on a slow network. */
export function inlineEntry(): Plugin {
  return {
    name: 'brink:inline-entry',
    apply: 'build',
    config: () => ({
      build: {
        modulePreload: false,
        // Beside the HTML, so that the entry's relative imports hold when it is moved there.
        rolldownOptions: { output: { entryFileNames: 'entry-[hash].js' } },
      },
    }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const files = Object.values(bundle);
        const page = bundle['index.html'];
        const entry = files.find((file) => file.type === 'chunk' && file.isEntry);
        const later = files.find((file) => file.type === 'chunk' && file.name === 'later');
        const styles = files.find((file) => file.fileName.endsWith('.css'));
        if (
          page?.type !== 'asset' ||
          entry?.type !== 'chunk' ||
          later?.type !== 'chunk' ||
          styles?.type !== 'asset' ||
          entry.imports.length > 0
        )
          throw new Error(
            'Expected one page, one entry script that imports nothing, one later script and one style sheet.',
          );
        page.source = String(page.source)
          .replace(/\s*<script type="module"[^>]*><\/script>/, '')
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${String(styles.source)}</style>`)
          .replace('</body>', () => `<script type="module">${inline(entry, later)}</script></body>`);
        delete bundle[styles.fileName];
        delete bundle[entry.fileName];
      },
    },
  };
}
