import { store } from '../../../store/store.ts';

/** Asks the browser never to clear Brink's storage, once there is a character to lose. Firefox asks the player in turn. */
export function keepStorage(): void {
  if (!('storage' in navigator)) return;
  const ask = (): void => {
    const { sheets, campaigns } = store.state.getState();
    if (Object.keys({ ...sheets, ...campaigns }).length === 0) return;
    unsubscribe();
    void navigator.storage.persist();
  };
  const unsubscribe = store.state.subscribe(ask);
  ask();
}
