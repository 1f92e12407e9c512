import { expect, type Locator } from '@playwright/test';
import type { Character } from '../../src/rules/character.ts';
import { SheetPage } from './sheetPage.ts';
import { plant, savesOf } from './storage.ts';

/** One device at a live table: the GM's laptop or a player's tablet. */
export class TablePage extends SheetPage {
  readonly connection = this.page.getByRole('status', { name: 'Connection' });
  readonly feed = this.section('Recent history');

  card(name: string): Locator {
    return this.page.getByRole('group', { name, exact: true });
  }

  /** Saves these characters as an earlier visit would have. It must come before the first load. */
  async holds(...characters: Partial<Character>[]): Promise<void> {
    await plant(this.page, savesOf(...characters).storage);
  }

  /** Starts a table from the party screen, and gives its join link. */
  async startTable(): Promise<string> {
    await this.page.goto('./#/party');
    await this.tap('Start a table');
    return this.field('Join link').inputValue();
  }

  /** Starts a table from the start screen, under these rules, and gives its join link. */
  async runTable(rules: string): Promise<string> {
    await this.tap('Run a table', new RegExp(`^${rules}`));
    return this.field('Join link').inputValue();
  }

  async setTableRules(preset: string): Promise<void> {
    await this.tap('Table…', 'Change the rules', preset, 'Set the table’s rules');
    await expect(this.page.getByText(`Playing by ${preset}`)).toBeVisible();
  }

  async joinWith(link: string, character: Partial<Character> & { name: string }): Promise<void> {
    await this.holds(character);
    await this.page.goto(link);
    await this.tap(`Bring ${character.name}`);
    await expect(this.name).toHaveValue(character.name);
    await this.isInStep();
  }

  async typeCode(code: string): Promise<void> {
    await this.field('Table code').fill(code);
    await this.tap('Join');
  }

  async showParty(): Promise<void> {
    await this.link('Party').tap();
  }

  async openSheetOf(name: string): Promise<void> {
    await this.card(name).getByRole('link').tap();
    await expect(this.name).toHaveValue(name);
  }

  async tick(name: string): Promise<void> {
    await this.page.getByRole('checkbox', { name: `Select ${name}` }).tap();
  }

  async tapOnCard(name: string, button: string): Promise<void> {
    await this.card(name).getByRole('button', { name: button }).tap();
  }

  async cardShows(name: string, { stress, hp, status }: { stress?: number; hp?: number; status?: string | RegExp }) {
    const marked = (box: RegExp) => this.card(name).getByRole('checkbox', { name: box, checked: true });
    await this.card(name).scrollIntoViewIfNeeded();
    if (stress !== undefined) await expect(marked(/^Stress \d+$/), `${name}’s stress`).toHaveCount(stress);
    if (hp !== undefined) await expect(marked(/^HP \d+$/), `${name}’s HP`).toHaveCount(hp);
    if (status !== undefined) await expect(this.card(name).getByRole('status', { name: 'Status' })).toHaveText(status);
  }

  async isInStep(): Promise<void> {
    await expect(this.connection).toHaveText('In step');
  }

  async goOffline(): Promise<void> {
    await this.page.context().setOffline(true);
    await expect(this.connection).toContainText('Offline');
  }

  async goOnline(): Promise<void> {
    await this.page.context().setOffline(false);
    await this.isInStep();
  }
}

export function codeIn(joinLink: string): string {
  return joinLink.slice(joinLink.lastIndexOf('/') + 1);
}
