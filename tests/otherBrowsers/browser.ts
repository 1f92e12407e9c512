import type { Spot } from '../browser/pace.ts';

export const LAUNCH_MS = 60_000;

/** The little that these tests need of a browser's own driver. */
export interface Browser {
  visit: (address: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  /** The value of a JavaScript expression in the page. */
  evaluate: (source: string) => Promise<unknown>;
  resize: (width: number, height: number) => Promise<void>;
  /** Presses the mouse at the first spot, and lets go at the last. */
  drag: (from: Spot, ...through: Spot[]) => Promise<void>;
  type: (text: string) => Promise<void>;
  escape: () => Promise<void>;
  /** Presses Control with each of these letters in turn. */
  control: (letters: string) => Promise<void>;
  /** Gives the page's file picker a file. No driver can operate the system's own dialog. */
  pick: (path: string) => Promise<void>;
  stop: () => Promise<void>;
}

/** Starts a browser that sends every request to the proxy at this port on loopback. */
export type Launch = (proxyPort: number) => Promise<Browser>;
