import { later } from './later.ts';

export const sheetDialogs = later(() => import('../sheet/dialogs/index.ts'));
export const roster = later(() => import('../start/Roster.tsx'));

/** Fetches every later part, so that the app goes on working when the laptop that served it is closed. */
export function fetchTheRest(): void {
  // A part that fails here is asked for again when it is needed, and the failure is shown then.
  void Promise.allSettled([sheetDialogs, roster].map((part) => part.load()));
}
