import type { CharacterStore } from './characterStore.ts';

/** Removes these characters for good, except any that another tab has restored meanwhile. */
export function emptyBin(store: CharacterStore, ids: string[]): void {
  for (const id of ids) if (store.saved.get(id).view?.character.binned) store.saved.destroy(id);
}

/** A character's keys exactly as they are stored, as JSON. */
export function rawDataOf(store: CharacterStore, id: string): string {
  return JSON.stringify(store.saved.rawData(id), undefined, 2);
}

export function discardDamaged(store: CharacterStore, id: string): void {
  store.saved.discardUnreadable(id);
}
