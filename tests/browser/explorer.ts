import { type Spot, spotOf } from './pace.ts';

/** A screen, and the controls that lead from it to a dialog. */
export interface Place {
  address: string;
  path: string[];
}

/** Finds its way about the app, from these saves. It runs in the page, where a step costs far less than through Playwright. */
export function explorer(saves: [string, string][], centreOf: typeof spotOf) {
  localStorage.clear();
  for (const [key, text] of saves) localStorage.setItem(key, text);
  window.print = () => undefined;

  const nameOf = (control: Element) => (control.getAttribute('aria-label') ?? control.textContent).trim();
  /** One of a numbered row stands for the rest, and a button is the same whatever amount it shows. */
  const kindOf = (control: Element) => nameOf(control).replaceAll(/\d+|(?<=^(?:Undo|Redo)):.*/g, '#');
  const dialog = () => document.querySelector('dialog');
  const controls = () =>
    [...(dialog() ?? document).querySelectorAll<HTMLElement>('button:enabled, a[href^="#"]')].filter((control) =>
      control.checkVisibility(),
    );
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  async function find(name: string, frames: number): Promise<HTMLElement | undefined> {
    const found = controls().find((control) => kindOf(control) === name);
    return found || frames === 0 ? found : drawn().then(() => find(name, frames - 1));
  }

  let activated: { control: Element; name: string; kind: string }[] = [];
  document.addEventListener(
    'click',
    ({ target, isTrusted }) => {
      const control = (target as Element).closest('button, a, input, textarea, dialog');
      if (control && isTrusted) activated.push({ control, name: nameOf(control), kind: kindOf(control) });
    },
    { capture: true },
  );

  let shown = '';
  const title = () => dialog()?.querySelector('h2')?.textContent;
  const names = () => [...new Set(controls().map(kindOf))];
  return {
    names,
    /** Waits for all the app's parts, so that no dialog opens late. */
    async start(): Promise<void> {
      (await find('Settings', Infinity))?.click();
      (await find('Done', Infinity))?.click();
      // Two taps on Back must not leave the app.
      for (const step of [1, 2]) history.pushState(step, '');
    },
    /** Goes there, and gives the centre of this control. Null if earlier taps have taken the way or the control away. */
    async reach({ address, path }: Place, name: string, frames: number): Promise<Spot | null> {
      if (shown !== `${address} ${path.join()} ${title()}` || location.hash !== address) {
        dialog()?.querySelector<HTMLElement>('[aria-label=Close]')?.click();
        if (location.hash !== address) {
          location.hash = address;
          await drawn();
        }
        for (const step of path) {
          await Promise.resolve();
          const control = await find(step, frames);
          if (!control) return null;
          control.click();
        }
        await drawn();
        shown = `${address} ${path.join()} ${title()}`;
      }
      const control = await find(name, frames);
      if (!control) return null;
      if (!centreOf(control)) {
        control.scrollIntoView({ block: 'center', inline: 'center' });
        await drawn();
      }
      activated = [];
      return centreOf(control);
    },
    /** What the taps activated, where a control that stayed the same counts once, and the dialog that is open now. */
    async outcome() {
      if (dialog()) await drawn();
      const [first, second] = activated;
      // Undo and a clock's face stay put as +1 does, though each tap renames them.
      const verb = (name = '') => name.replace(/^(Undo|Redo):.*/, '$1').replace(/(: plus 1), from.*/, '$1');
      const repeated = first?.control === second?.control && verb(first?.name) === verb(second?.name);
      return {
        activated: activated.slice(0, repeated ? 1 : 2).map(({ kind }) => kind),
        title: title(),
        offered: names(),
        // A dialog's Close and its actions lie outside the pane that scrolls.
        waysOut: controls()
          .filter((control) => !control.closest('[tabindex="0"]'))
          .map(kindOf),
      };
    },
  };
}

/** Gives each page that loads an `explore`. */
export function explorerScript(saves: [string, string][]): string {
  return `window.explore = (${String(explorer)})(${JSON.stringify(saves)}, ${String(spotOf)})`;
}
