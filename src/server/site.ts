import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { reportFault } from './faults.ts';

function hashesOfInline(html: string, tag: 'script' | 'style'): string {
  return [...html.matchAll(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`, 'g'))]
    .map(([, content = '']) => `'sha256-${createHash('sha256').update(content).digest('base64')}'`)
    .join(' ');
}

function policyFor(html: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' ${hashesOfInline(html, 'script')}`,
    `style-src 'self' ${hashesOfInline(html, 'style')}`,
    "img-src 'self' data:",
    "connect-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Serves the built app. The folder is read afresh for each request, since a rebuild may replace it while we run. */
export function serveSite(folder: string, whyNoTables?: string): RequestListener {
  const policies = new Map<number, string>();
  const page = join(folder, 'index.html');
  const policy = (): string => {
    const built = statSync(page, { throwIfNoEntry: false })?.mtimeMs;
    if (built === undefined) return policyFor('');
    if (!policies.has(built)) policies.set(built, policyFor(readFileSync(page, 'utf8')));
    return policies.get(built) ?? '';
  };
  const files = sirv(folder, {
    dev: true,
    etag: true,
    gzip: true,
    setHeaders(response, path) {
      const isHashed = path.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      response.setHeader('Content-Security-Policy', policy());
      response.setHeader('X-Content-Type-Options', 'nosniff');
      response.setHeader('Referrer-Policy', 'no-referrer');
    },
  });
  const about = JSON.stringify({ tables: whyNoTables === undefined, reason: whyNoTables });
  return (request, response) => {
    // No file here is large enough to want in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    try {
      // The static file of this name says no, which is how the app knows whether it can offer a live table.
      if (request.url === '/brink.json') response.writeHead(200, { 'Content-Type': 'application/json' }).end(about);
      else files(request, response);
    } catch (error) {
      reportFault(error);
      response.destroy();
    }
  };
}
