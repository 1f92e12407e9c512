import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type axeCore from 'axe-core';
import { sidewaysScroll, smallTargets, spoiltText } from './layoutFaults.ts';

declare const axe: typeof axeCore;

/** Looks a screen over. It runs in the page, where a step costs far less than through Playwright. */
export function inspector(layoutChecks: ((root: Element) => string[])[]) {
  /** An open dialog makes the page behind it inert. */
  const front = () => document.querySelector('dialog[open]') ?? document.documentElement;
  const frame = () => new Promise(requestAnimationFrame);

  /** Only the faults leave the page: carrying axe's whole report out of it takes longer than the check. */
  async function violations(options: axeCore.RunOptions): Promise<string[]> {
    const results = await axe.run(front(), {
      ...options,
      resultTypes: ['violations'],
      selectors: false,
      preload: false,
    });
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  // Only a dialog is looked over while it is open, so the page behind it needn't be laid out for every screen.
  const behindDialog = new CSSStyleSheet();
  behindDialog.replaceSync('#root > :has(~ dialog[open]) { display: none }');
  document.adoptedStyleSheets = [behindDialog];

  return {
    async wcag(): Promise<string[]> {
      // A button stays dimmed for a moment after its tap.
      while (document.querySelector('button:active')) await frame();
      return violations({
        runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
        // `layout` measures targets, against 44 px where axe asks for 24.
        rules: { 'label-content-name-mismatch': { enabled: true }, 'target-size': { enabled: false } },
      });
    },
    /** The rules that a change of colours can break. */
    colours: () => violations({ runOnly: ['color-contrast', 'link-in-text-block'] }),
    scrolls: () =>
      [...document.querySelectorAll('html, [tabindex="0"]')].some((pane) => pane.scrollHeight > pane.clientHeight),
    /** The tests ask for reduced motion. */
    movingParts: () =>
      [front(), ...front().querySelectorAll('*')].flatMap((part) => {
        const { animationName, transitionDuration, scrollBehavior } = getComputedStyle(part);
        const still = animationName === 'none' && transitionDuration === '0s' && scrollBehavior === 'auto';
        return still ? [] : [`Moves: ${part.className}`];
      }),
    async layout(): Promise<string[]> {
      await frame().then(frame);
      return layoutChecks.flatMap((check) => check(front()));
    },
  };
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Gives a page an `inspect`. */
export const INSPECTOR_SCRIPT = `${AXE}
window.inspect = (${String(inspector)})([${[sidewaysScroll, smallTargets, spoiltText].join()}]); 0`;
