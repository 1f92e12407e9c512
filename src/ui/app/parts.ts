import { later } from './later.ts';

// The first download is the start screen and the sheet. Everything else is one of these parts.

export const sheetDialogs = later(() => import('../sheet/dialogs/index.ts'));
export const paper = later(() => import('../print/index.ts'));
export const roster = later(() => import('../start/index.ts'));
export const sharing = later(() => import('../share/index.ts'));
export const party = later(() => import('../party/index.ts'));
export const tables = later(() => import('../table/index.ts'));

/** Fetches every part, so that the app goes on working when the laptop that served it is closed. */
export function fetchTheRest(): void {
  // A part that fails here is asked for again when it is needed, and the failure is shown then.
  void Promise.allSettled([
    ...[sheetDialogs, paper, roster, party, tables].map((part) => part.load()),
    sharing.load().then(({ acceptDropsAndPastes }) => acceptDropsAndPastes()),
    import('./focus.ts').then(({ followFocus }) => followFocus()),
    import('../device/index.ts').then(({ setUpDevice }) => setUpDevice()),
  ]);
}
