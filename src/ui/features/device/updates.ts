import { registerSW } from 'virtual:pwa-register';
import { create } from 'zustand';
import { store } from '../../../store/store.ts';

/** A new version has been downloaded. It takes over when the player says so, or once every tab has closed. */
export const useUpdateReady = create<boolean>(() => false);

let registration: ServiceWorkerRegistration | undefined;
let activateUpdate: (() => Promise<void>) | undefined;
let isWanted = false;

function reload(): void {
  store.drafts.commit();
  location.reload();
}

export function goOffline(): void {
  activateUpdate = registerSW({
    immediate: true,
    onRegisteredSW: (_, registered) => (registration = registered),
    onNeedRefresh: () => (isWanted ? void activateUpdate?.() : useUpdateReady.setState(true)),
    // By default every tab reloads when one takes the update, even in mid-game.
    onNeedReload: () => undefined,
  });
}

/** Reloads into the newest version. A plain reload would get the one that the service worker holds. */
export async function reloadLatest(): Promise<void> {
  isWanted = true;
  await registration?.update().catch(() => undefined);
  if (!registration?.waiting && !registration?.installing) return reload();
  navigator.serviceWorker.addEventListener('controllerchange', reload);
  return activateUpdate?.();
}
