import { spawnSync } from 'node:child_process';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import type { Page } from '@playwright/test';

const DOTS_PER_INCH = 40;

export interface Pdf {
  title: string;
  /** Each page's text, with every run of white space as one space. */
  pages: string[];
  /** The first page in greys, a byte for each dot: 0 is black and 255 is white. */
  dots: Buffer;
}

/** Other systems come with fonts for every script. */
export function hasFontFor(language: string): boolean {
  return process.platform !== 'linux' || spawnSync('fc-list', [`:lang=${language}`]).stdout?.length > 0;
}

let reader: Promise<PDFiumLibrary> | undefined;

/** Prints as the browser's own command does, with background graphics off unless told. */
export async function printToPdf(page: Page, options: Parameters<Page['pdf']>[0] = {}): Promise<Pdf> {
  const bytes = await page.pdf({ format: 'A4', ...options });
  const document = await (await (reader ??= PDFiumLibrary.init())).loadDocument(bytes);
  const pages = Array.from(document.pages(), (one) => one.getText().replaceAll(/\s+/g, ' ').trim());
  const { data } = await document
    .getPage(0)
    .render({ scale: DOTS_PER_INCH / 72, render: 'bitmap', colorSpace: 'Gray' });
  const dots = Buffer.from(data);
  document.destroy();
  return { title: /\/Title \((.*?)\)/.exec(bytes.toString('latin1'))?.[1] ?? '', pages, dots };
}
