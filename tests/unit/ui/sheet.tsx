// oxlint-disable vitest/no-standalone-expect -- Only tests call these.
import { act, cleanup, fireEvent, render } from '@testing-library/react';
import { expect, vi } from 'vitest';
import type { Character } from '../../../src/rules/character.ts';
import { store } from '../../../src/store/store.ts';
import { Shell } from '../../../src/ui/app/App.tsx';
import * as later from '../../../src/ui/app/later.tsx';
import { sheetAddress } from '../../../src/ui/controls/address.ts';
import { closeDialog } from '../../../src/ui/controls/overlay.ts';
import { useSelection } from '../../../src/ui/screens/party/selection.ts';
import { needsEditMode } from '../../support/editMode.ts';
import { addCharacter } from '../../support/tabs.ts';

type Name = string | RegExp;

const nameOf = (control: Element) =>
  (control.getAttribute('aria-label') ?? control.textContent).replaceAll(/\s+/g, ' ').trim();

function isNamed(control: Element, name: Name): boolean {
  // Undo and Redo go on to say what they will take.
  if (name === 'Undo' || name === 'Redo') return nameOf(control).startsWith(name);
  return typeof name === 'string' ? nameOf(control) === name : name.test(nameOf(control));
}

/** An open dialog makes the page behind it inert. Finding by role would take jsdom fifty times as long. */
function reachable(selector: string, name: Name = /^/): HTMLElement[] {
  const front = document.querySelector('dialog') ?? document;
  return [...front.querySelectorAll<HTMLElement>(selector)].filter((control) => isNamed(control, name));
}

function only(selector: string, name: Name): HTMLElement {
  const found = reachable(selector, name);
  if (found.length === 1) return found[0];
  throw new Error(`${found.length} are named ${String(name)}, among: ${reachable(selector).map(nameOf).join(' | ')}`);
}

/** Does something, and lets the page catch up: a change of address, and whatever follows a frame later. */
function settle(step: () => unknown): void {
  const { hash } = location;
  act(() => void step());
  if (location.hash !== hash) fireEvent(window, new HashChangeEvent('hashchange'));
  act(() => void vi.advanceTimersByTime(50));
}

const part = (selector: string) => document.querySelector<HTMLElement>(selector);
let leavesEditMode = false;
const FIELDS = 'input, textarea';

/** The whole app in jsdom, on the real store, for whatever needs no layout, touch or second tab. */
export const sheet = {
  /** Opens the first of these characters, or the start screen. They play by Combined unless they say otherwise. */
  open(...characters: Partial<Character>[]): void {
    vi.useFakeTimers();
    leavesEditMode = false;
    const [first] = characters.map((fields) => addCharacter(store, fields));
    history.replaceState(null, '', first ? sheetAddress(first) : '#/characters');
    render(<Shell later={later} />);
    settle(() => undefined);
  },
  /** As when the page dies: nothing gets to tidy storage, and every component starts afresh. */
  reload(): void {
    const stored = Object.entries(localStorage);
    cleanup();
    closeDialog();
    useSelection.setState(useSelection.getInitialState());
    for (const [key, text] of stored) localStorage.setItem(key, text);
    render(<Shell later={later} />);
    settle(() => undefined);
  },
  get dialog() {
    return part('dialog');
  },
  get dock() {
    return part('footer');
  },
  get alert() {
    return reachable('[role=alert]').at(-1) ?? null;
  },
  get rollResult() {
    return part('[aria-label="Roll result"]');
  },
  get name() {
    return only(FIELDS, 'Name');
  },
  buttons: (name: Name) => reachable('button', name),
  button: (name: Name) => reachable('button', name)[0] ?? null,
  field: (name: Name) => only(FIELDS, name),
  fields: (name: Name) => reachable(FIELDS, name),
  section: (name: string) => part(`section[aria-label="${name}"]`),
  /** The text of each of these parts of the page. */
  texts: (selector: string) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent),

  /** Taps each of these buttons, switches, bubbles or links in turn. */
  tap(...controls: (Name | Element | null)[]): void {
    for (const one of controls) {
      const isEditing = () => reachable('button', 'Done editing').length > 0;
      if (needsEditMode(one) && !sheet.dialog && !isEditing()) {
        sheet.tap('Edit');
        leavesEditMode = true;
      }
      const control = one instanceof Element ? one : only('button, a', one ?? '');
      settle(() => (control instanceof HTMLAnchorElement ? (location.hash = control.hash) : fireEvent.click(control)));
      if (leavesEditMode && isEditing()) {
        leavesEditMode = false;
        sheet.tap('Done editing');
      }
    }
  },
  fill(field: Name | Element, value: string): void {
    const input = field instanceof Element ? field : only(FIELDS, field);
    settle(() => fireEvent.change(input, { target: { value } }));
  },

  go: (address: string) => settle(() => (location.hash = address)),
  switchTo(name: string): void {
    sheet.tap('Characters', new RegExp(`^${name.replaceAll(/[()]/g, '\\$&')} (?!\\()`));
    expect(sheet.name).toHaveValue(name);
  },
  flipSetting: (name: string) => sheet.tap('Settings', name, 'Done'),
  /** The secure generator will give these faces next. */
  loadDice(...faces: number[]): void {
    const spy = vi.spyOn(crypto, 'getRandomValues');
    for (const face of faces) spy.mockImplementationOnce((array) => (array as Uint32Array<ArrayBuffer>).fill(face - 1));
  },
  /** Checks whichever are given: marked bubbles, all bubbles, held pips, and the whole status. */
  shows({ status, ...marks }: { stress?: number; boxes?: number; hp?: number; status?: Name }): void {
    const count = (selector: string) => document.querySelectorAll(`main [role=checkbox]${selector}`).length;
    expect({
      stress: count('[aria-label^="Stress "][aria-checked=true]'),
      boxes: count('[aria-label^="Stress "]'),
      hp: count('[aria-label^="HP "][aria-checked=true]'),
    }).toMatchObject(marks);
    if (status !== undefined)
      expect(part('[aria-label=Status]')?.textContent).toEqual(
        typeof status === 'string' ? status : expect.stringMatching(status),
      );
  },
};
