// oxlint-disable vitest/no-standalone-expect -- Only tests call these methods.

import { expect, vi } from 'vitest';
import type { Character } from '../../src/rules/character.ts';
import { Pace, spotOf } from '../browser/pace.ts';
import { savesOf } from '../browser/storage.ts';
import type { Browser } from './browser.ts';

type Name = string | RegExp;

export const PATIENCE = { timeout: 20_000, interval: 25 };

const ROLES = {
  button: 'button:not([role])',
  link: 'a',
  textbox: 'input, textarea',
  slider: '[type=range]',
  checkbox: '[role=checkbox]',
  switch: '[role=switch]',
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

/** One browser at one origin, operated by role and name. */
export class Tablet {
  readonly browser: Browser;
  readonly home: string;
  readonly #pace = new Pace();

  constructor(browser: Browser, home: string) {
    this.browser = browser;
    this.home = home;
  }

  async visit(address = ''): Promise<void> {
    await this.browser.visit(new URL(address, this.home).href);
  }

  async reload(): Promise<void> {
    await this.browser.reload();
  }

  /** Runs a function in the page, with arguments that survive JSON. */
  run<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args): Promise<Result> {
    return this.browser.evaluate(`(${String(script)})(...${JSON.stringify(args)})`) as Promise<Result>;
  }

  async start(preset: string): Promise<void> {
    await this.visit();
    await this.tap(new RegExp(`^${preset}`));
    await this.find('status', 'Status');
  }

  /** Saves these characters as an earlier visit would have, and opens the first. */
  async open(...characters: Partial<Character>[]): Promise<void> {
    const { storage, ids } = savesOf(...characters);
    await this.run((items) => items.forEach(([key, text]) => localStorage.setItem(key, text)), [...storage.items]);
    await this.visit(`#/sheet/${ids[0]}`);
    await this.find('status', 'Status');
  }

  async resize(width: number, height: number): Promise<void> {
    await this.browser.resize(width, height);
    await expect.poll(() => this.run(() => innerWidth), PATIENCE).toBe(width);
  }

  /** Runs a function in the page on a control. It gives null while there is none. */
  #tryOn<Result>(role: Role, name: Name, script: (control: HTMLInputElement) => Result): Promise<Result | null> {
    const search = JSON.stringify([ROLES[role], name instanceof RegExp ? name.source : name, name instanceof RegExp]);
    const source = `((found) => (found ? (${String(script)})(found) : null))((${String(reachable)})(...${search}))`;
    return this.browser.evaluate(source) as Promise<Result | null>;
  }

  async has(role: Role, name: Name = /^/): Promise<boolean> {
    return (await this.#tryOn(role, name, () => true)) ?? false;
  }

  /** Waits until a function, run in the page on this control, gives something other than null. */
  inspect<Result>(role: Role, name: Name, script: (control: HTMLInputElement) => Result | null): Promise<Result> {
    return vi.waitFor(async () => {
      const result = await this.#tryOn(role, name, script);
      if (result !== null) return result;
      throw new Error(`No ${role} ${String(name)} in: ${await this.run(() => document.body.innerText)}`);
    }, PATIENCE);
  }

  async find(role: Role, name: Name = /^/): Promise<void> {
    await this.inspect(role, name, () => true);
  }

  async press(role: Role, name: Name): Promise<void> {
    // The middle of the screen is clear of the bars that stay in view.
    await this.inspect(role, name, (control) => {
      control.scrollIntoView({ block: 'center' });
      return document.getAnimations().every(({ playState }) => playState !== 'running') || null;
    });
    const spot = await this.inspect(role, name, spotOf);
    await this.#pace.tap(spot, async () => this.browser.drag(await this.inspect(role, name, spotOf)));
  }

  /** Taps each of these buttons in turn. */
  async tap(...names: Name[]): Promise<void> {
    for (const name of names)
      await this.press('button', name === 'Undo' || name === 'Redo' ? new RegExp(`^${name}\\b`) : name);
  }

  async type(name: Name, text: string): Promise<void> {
    await this.press('textbox', name);
    await this.browser.type(text);
  }

  textIn(name: Name): Promise<string> {
    return this.inspect('textbox', name, ({ value }) => value);
  }

  /** Waits for this part of the page to hold the text. */
  async reads(role: Role, name: Name | undefined, text: Name): Promise<void> {
    await expect.poll(() => this.inspect(role, name ?? /^/, (part) => part.textContent), PATIENCE).toMatch(text);
  }

  /** Waits for this many marked bubbles or held pips. */
  async shows(marks: { stress?: number; hp?: number }): Promise<void> {
    const count = (label: string) =>
      this.run(
        (marked) => document.querySelectorAll(marked).length,
        `main [aria-checked=true][aria-label^="${label} "]`,
      );
    await expect
      .poll(async () => ({ stress: await count('Stress'), hp: await count('HP') }), PATIENCE)
      .toMatchObject(marks);
  }

  storedLength(): Promise<number> {
    return this.run(() => Object.entries(localStorage).flat().join('').length);
  }

  async pick(path: string): Promise<void> {
    await this.find('button', 'Choose a file');
    await this.browser.pick(path);
  }
}
