import { navigate } from 'wouter/use-hash-location';
import { usePreferences } from '../../store/preferences.ts';
import { inSeatOrder } from '../../store/state.ts';
import { desk } from '../../store/store.ts';

export function sheetPath(id: string): string {
  return `/sheet/${id}`;
}

export function openSheet(id: string): void {
  navigate(sheetPath(id));
}

/** Reads what the address needs from storage: one sheet alone opens fastest, and any other screen needs them all. */
export function readForAddress(): void {
  const [, id] = /^#\/sheet\/(\w+)$/.exec(location.hash) ?? [];
  if (id === undefined) desk.shelf.all();
  else desk.shelf.folder(id);
}

/** Where a visit starts: the last sheet, else the newest, else the start screen. */
export function homePath(): string {
  const { lastSheet } = usePreferences.getState();
  if (lastSheet) desk.shelf.folder(lastSheet);
  if (desk.store.getState().sheets[lastSheet]?.character.binned === false) return sheetPath(lastSheet);
  desk.shelf.all();
  const newest = inSeatOrder(desk.store.getState().sheets).findLast(({ character }) => !character.binned);
  return newest ? sheetPath(newest.id) : '/characters';
}
