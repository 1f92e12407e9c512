import { create } from 'zustand';
import { desk } from '../../store/store.ts';

/** A new version has been downloaded. It takes over when the player says so, or once every tab has closed. */
export const useUpdateReady = create<boolean>(() => false);

let registration: ServiceWorkerRegistration | undefined;

export async function goOffline(): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  // A private window may refuse, and the app then works as it does on plain http.
  registration = await navigator.serviceWorker.register('sw.js').catch(() => undefined);
  const look = (): void => {
    useUpdateReady.setState(Boolean(registration?.waiting && registration.active));
    registration?.installing?.addEventListener('statechange', look, { once: true });
  };
  registration?.addEventListener('updatefound', look);
  look();
}

function leavesState(worker: ServiceWorker, states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!states.includes(worker.state)) resolve();
    };
    worker.addEventListener('statechange', look);
    look();
  });
}

/** Reloads into the newest version. A plain reload would get the one that the service worker holds. */
export async function reloadLatest(): Promise<void> {
  await registration?.update().catch(() => undefined);
  if (registration?.installing) await leavesState(registration.installing, ['parsed', 'installing']);
  const waiting = registration?.waiting;
  waiting?.postMessage({ type: 'SKIP_WAITING' });
  if (waiting) await leavesState(waiting, ['installed', 'activating']);
  desk.commitDraft();
  location.reload();
}
