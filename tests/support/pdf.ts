import { execFileSync, spawnSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { installPackages, onPath } from './debian.ts';

const PACKAGES = ['poppler-utils', 'fontconfig', 'fonts-noto-core', 'fonts-noto-cjk'];

export interface Pdf {
  title: string;
  /** Each page's text, with every run of white space as one space. */
  pages: string[];
  /** The first page in greys, a byte for each dot: 0 is black and 255 is white. */
  dots: () => Buffer;
}

function isEquipped(): boolean {
  const hasFontFor = (language: string) => spawnSync('fc-list', [`:lang=${language}`]).stdout?.length > 0;
  // Other systems come with fonts for every script.
  const hasFonts = process.platform !== 'linux' || ['ar', 'zh-cn'].every(hasFontFor);
  return hasFonts && ['pdftotext', 'pdfinfo', 'pdftoppm'].every((program) => onPath(program));
}

/** Must run before the browser starts, which is when it looks for fonts. */
export default function equipForPdfs(): void {
  if (!isEquipped()) installPackages(...PACKAGES);
}

export function requirePdfTools(): void {
  if (!isEquipped())
    throw new Error(`The print tests need Poppler, and Arabic and CJK fonts. On Debian: ${PACKAGES.join(' ')}.`);
}

/** Prints as the browser's own command does, with background graphics off unless told. */
export async function printToPdf(page: Page, options: Parameters<Page['pdf']>[0] = {}): Promise<Pdf> {
  const input = await page.pdf({ format: 'A4', ...options });
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { input, maxBuffer: 2 ** 26 });
  const pages = run('pdftotext', '-raw', '-', '-').toString().split('\f').slice(0, -1);
  return {
    title: /^Title: +(.*)$/m.exec(run('pdfinfo', '-').toString())?.[1] ?? '',
    pages: pages.map((text) => text.replaceAll(/\s+/g, ' ').trim()),
    dots() {
      const picture = run('pdftoppm', '-gray', '-r', '40', '-l', '1', '-');
      return picture.subarray(picture.indexOf('\n255\n') + '\n255\n'.length);
    },
  };
}
