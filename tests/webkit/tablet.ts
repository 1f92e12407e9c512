// oxlint-disable vitest/no-standalone-expect -- Only tests call these methods.
import { By, Key, type WebDriver, type WebElement } from 'selenium-webdriver';
import { expect, vi } from 'vitest';
import type { Character } from '../../src/rules/character.ts';
import { Pace, spotOf } from '../browser/pace.ts';
import { savesOf } from '../browser/storage.ts';

type Name = string | RegExp;

export const PATIENCE = { timeout: 20_000, interval: 25 };

const ROLES = {
  button: 'button:not([role])',
  link: 'a',
  textbox: 'input, textarea',
  slider: '[type=range]',
  checkbox: '[role=checkbox]',
  status: '[role=status]',
  alert: '[role=alert]',
  group: '[role=group]',
  region: 'section',
  dialog: 'dialog',
  contentinfo: 'footer',
};
type Role = keyof typeof ROLES;

/** Runs in the page. An open dialog makes the page behind it inert, so its controls are left out. */
function reachable(selector: string, name: string, isPattern: boolean): Element | undefined {
  const dialog = document.querySelector('dialog[open]');
  return [...document.querySelectorAll(selector)].find((element) => {
    const label = (element.getAttribute('aria-label') ?? element.textContent).trim();
    const matches = isPattern ? new RegExp(name).test(label) : label === name;
    return matches && (!dialog || dialog.contains(element)) && element.getClientRects().length > 0;
  });
}

/** One WebKit browser at one origin, operated by role and name. */
export class Tablet {
  readonly driver: WebDriver;
  readonly home: string;
  readonly #pace = new Pace();

  constructor(driver: WebDriver, home: string) {
    this.driver = driver;
    this.home = home;
  }

  async start(preset: 'Stars' | 'Pressure' | 'Combined'): Promise<void> {
    await this.driver.get(this.home);
    await this.tap(new RegExp(`^${preset}`));
    await this.find('status', 'Status');
  }

  /** Saves these characters as an earlier visit would have, and opens the first. */
  async open(...characters: Partial<Character>[]): Promise<void> {
    const { storage, ids } = savesOf(...characters);
    await this.driver.executeScript(
      (items: [string, string][]) => items.forEach(([key, text]) => localStorage.setItem(key, text)),
      [...storage.items],
    );
    await this.driver.get(`${this.home}#/sheet/${ids[0]}`);
    await this.find('status', 'Status');
  }

  reload(): Promise<void> {
    return this.driver.navigate().refresh();
  }

  /** Sizes the page, whatever the browser's own bars take. */
  async resize(width: number, height: number): Promise<void> {
    const bars = await this.driver.executeScript<number>(() => outerHeight - innerHeight);
    await this.driver
      .manage()
      .window()
      .setRect({ width, height: height + bars });
    await expect.poll(() => this.driver.executeScript(() => innerWidth), PATIENCE).toBe(width);
  }

  /** Null while there is no such control. */
  look(role: Role, name: Name = /^/): Promise<WebElement | null> {
    const isPattern = name instanceof RegExp;
    return this.driver.executeScript(reachable, ROLES[role], isPattern ? name.source : name, isPattern);
  }

  find(role: Role, name?: Name): Promise<WebElement> {
    return vi.waitFor(async () => {
      const found = await this.look(role, name);
      if (found) return found;
      throw new Error(
        `No ${role} ${String(name ?? '')} in: ${await this.driver.findElement(By.css('body')).getText()}`,
      );
    }, PATIENCE);
  }

  async press(role: Role, name: Name): Promise<void> {
    const control = await this.find(role, name);
    // WebDriver would scroll it to the edge, which is under the bars that stay in view.
    await this.driver.executeScript((element: Element) => element.scrollIntoView({ block: 'center' }), control);
    const takesTaps = (element: Element) => getComputedStyle(element).pointerEvents !== 'none';
    await expect.poll(() => this.driver.executeScript(takesTaps, control), PATIENCE).toBe(true);
    await this.#pace.tap(await this.driver.executeScript(spotOf, control), () => control.click());
  }

  /** Taps each of these buttons in turn. */
  async tap(...names: Name[]): Promise<void> {
    for (const name of names)
      await this.press('button', name === 'Undo' || name === 'Redo' ? new RegExp(`^${name}\\b`) : name);
  }

  async type(name: Name, ...keys: string[]): Promise<void> {
    await (await this.find('textbox', name)).sendKeys(...keys);
  }

  /** Presses Control with each of these letters in turn. */
  async control(letters: string): Promise<void> {
    await this.driver.actions().keyDown(Key.CONTROL).sendKeys(letters).keyUp(Key.CONTROL).perform();
  }

  async textIn(name: Name): Promise<string> {
    return (await this.find('textbox', name)).getProperty('value');
  }

  /** Waits for this part of the page to hold the text. */
  async reads(role: Role, name: Name | undefined, text: Name): Promise<void> {
    const shown = async () => (await this.find(role, name)).getProperty('textContent');
    await expect.poll(shown, PATIENCE).toMatch(text);
  }

  /** Waits for this many marked bubbles or held pips. */
  async shows(marks: { stress?: number; hp?: number }): Promise<void> {
    const count = async (label: string) =>
      (await this.driver.findElements(By.css(`main [aria-checked=true][aria-label^="${label} "]`))).length;
    await expect
      .poll(async () => ({ stress: await count('Stress'), hp: await count('HP') }), PATIENCE)
      .toMatchObject(marks);
  }

  storedLength(): Promise<number> {
    return this.driver.executeScript(() => Object.entries(localStorage).flat().join('').length);
  }

  /** Gives the file picker a file. WebDriver can't operate the system's own dialog. */
  async pick(path: string): Promise<void> {
    await this.find('button', 'Choose a file');
    await this.driver.findElement(By.css('[type=file]')).sendKeys(path);
  }
}
