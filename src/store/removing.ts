import type { Desk } from './desk.ts';

/** Removes these characters for good, except any that another tab has restored meanwhile. */
export function emptyBin(desk: Desk, ids: string[]): void {
  for (const id of ids) if (desk.shelf.folder(id).view?.character.binned) desk.shelf.destroy(id);
}

/** A character's keys exactly as they are stored, as JSON. */
export function rawDataOf(desk: Desk, id: string): string {
  return JSON.stringify(desk.shelf.rawData(id), undefined, 2);
}

export function discardDamaged(desk: Desk, id: string): void {
  desk.shelf.discardUnreadable(id);
}
