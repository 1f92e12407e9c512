import type { Locator } from '@playwright/test';
import type { SheetPage } from './sheetPage.ts';
import type { TablePage } from './tablePage.ts';

export interface Guide {
  sheet: SheetPage;
  /** Waits for the proof that a state has been reached, then has that page looked over. */
  see: (state: string, proof: Locator) => Promise<void>;
  /** A browser with empty storage, whose errors nobody watches for. */
  anotherDevice: () => Promise<TablePage>;
}

export type Tours = Record<string, (guide: Guide) => Promise<void>>;

type Taps = (string | RegExp)[];

/** Opens each dialog by its taps, and closes it again. */
export async function seeDialogs(
  { sheet, see }: Omit<Guide, 'anotherDevice'>,
  dialogs: Record<string, Taps>,
): Promise<void> {
  for (const [title, taps] of Object.entries(dialogs)) {
    await sheet.tap(...taps);
    await see(title, sheet.page.getByRole('dialog', { name: title }));
    await sheet.tap('Close');
  }
}
