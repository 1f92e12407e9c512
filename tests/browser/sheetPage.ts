import { expect, type Locator, type Page } from '@playwright/test';
import type { Character } from '../../src/rules/character.ts';
import { needsEditMode } from '../support/editMode.ts';
import { Hand } from './hand.ts';
import { keepHumanPace } from './pacedInput.ts';
import { plant, savesOf } from './storage.ts';

type Name = string | RegExp;

/** One tab, operated as a player would: by touch, finding controls by role and accessible name. */
export class SheetPage {
  readonly page: Page;
  readonly name: Locator;
  readonly status: Locator;
  readonly rollResult: Locator;
  readonly dialog: Locator;
  readonly alert: Locator;
  /** The bar that says what just happened, with its offers and Undo. */
  readonly dock: Locator;

  constructor(page: Page) {
    this.page = page;
    keepHumanPace(page);
    this.name = this.field('Name');
    this.status = page.getByRole('status', { name: 'Status', exact: true });
    this.rollResult = page.getByRole('status', { name: 'Roll result' });
    this.dialog = page.getByRole('dialog');
    this.alert = page.getByRole('alert');
    this.dock = page.getByRole('contentinfo');
  }

  /** Makes a character from the start screen. */
  async start(preset: string): Promise<void> {
    await this.page.goto('./#/characters');
    await this.tap(new RegExp(`^${preset}`));
    await expect(this.status).toBeVisible();
  }

  /** Saves these characters as an earlier visit would have, and opens the first. It must be the tab's first load. */
  async open(...characters: Partial<Character>[]): Promise<void> {
    const { storage, ids } = savesOf(...characters);
    await plant(this.page, storage);
    await this.page.goto(`./#/sheet/${ids[0]}`);
    await expect(this.status).toBeVisible();
  }

  /** An open dialog makes the page behind it inert, so its controls are left out. */
  #reachable(role: Parameters<Page['getByRole']>[0], name: Name): Locator {
    return this.page.locator('dialog[open], body:not(:has(dialog[open]))').getByRole(role, { name, exact: true });
  }

  /** The names of Undo and Redo go on to say what they will take. Those of History's lines do too, and are left out. */
  button(name: Name): Locator {
    if (name !== 'Undo' && name !== 'Redo') return this.#reachable('button', name);
    return this.#reachable('button', new RegExp(`^${name}\\b`))
      .and(this.page.locator('[data-meaning]'))
      .or(this.#reachable('button', name));
  }

  link(name: Name): Locator {
    return this.#reachable('link', name);
  }

  field(name: Name): Locator {
    return this.#reachable('textbox', name);
  }

  toggle(name: Name): Locator {
    return this.#reachable('switch', name);
  }

  section(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  bubble(box: number): Locator {
    return this.#reachable('checkbox', `Stress ${box}`);
  }

  pip(hp: number): Locator {
    return this.#reachable('checkbox', `HP ${hp}`);
  }

  /** Taps each of these buttons in turn. */
  async tap(...names: Name[]): Promise<void> {
    for (const name of names) {
      if (needsEditMode(name) && !(await this.button('Done editing').isVisible())) {
        await this.button('Edit').tap();
        this.#leavesEditMode = true;
      }
      await this.button(name).tap();
      if (this.#leavesEditMode && (await this.button('Done editing').isVisible())) {
        this.#leavesEditMode = false;
        await this.button('Done editing').tap();
      }
    }
  }

  #leavesEditMode = false;

  /** Taps one spot again and again, without waiting for the page in between. */
  async drum(name: Name, times: number): Promise<void> {
    await (await Hand.on(this.page)).tap(this.button(name), times);
  }

  /** Types on the keyboard, once a dialog has put the focus in a field of this name. */
  async typeInFocused(name: string, text: string): Promise<void> {
    await expect(this.field(name).last()).toBeFocused();
    await this.page.keyboard.type(text);
  }

  async showCharacters(): Promise<void> {
    await this.link('Characters').or(this.button('Characters')).tap();
  }

  async switchTo(name: string): Promise<void> {
    await this.showCharacters();
    await this.link(new RegExp(`^${name.replaceAll(/[()]/g, '\\$&')} (?!\\()`)).tap();
    await expect(this.name).toHaveValue(name);
  }

  async flipSetting(name: string): Promise<void> {
    await this.tap('Settings');
    await this.toggle(name).tap();
    await this.tap('Done');
  }

  /** The browser's secure generator will give these faces next. */
  async loadDice(...faces: number[]): Promise<void> {
    await this.page.evaluate((queue) => {
      crypto.getRandomValues = (array) => {
        const face = queue.shift();
        if (face === undefined) Crypto.prototype.getRandomValues.call(crypto, array);
        else (array as unknown as Uint32Array).fill(face - 1);
        return array;
      };
    }, faces);
  }

  /** Checks whichever are given: marked bubbles, all bubbles, held pips, and the whole status. */
  async shows({ stress, boxes, hp, status }: { stress?: number; boxes?: number; hp?: number; status?: Name }) {
    const count = (name: RegExp, checked?: true) =>
      this.page.getByRole('main').getByRole('checkbox', { name, checked });
    if (stress !== undefined) await expect(count(/^Stress \d+$/, true), 'stress').toHaveCount(stress);
    if (boxes !== undefined) await expect(count(/^Stress \d+$/), 'boxes').toHaveCount(boxes);
    if (hp !== undefined) await expect(count(/^HP \d+$/, true), 'HP').toHaveCount(hp);
    if (status !== undefined) await expect(this.status).toHaveText(status);
  }
}
