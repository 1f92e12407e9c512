import { usePreferences } from '../../store/preferences.ts';
import { inSeatOrder } from '../../store/state.ts';
import { desk } from '../../store/store.ts';
import { addressOf, sheetAddress } from '../controls/address.ts';

/** Reads what the address needs from storage: one sheet alone opens fastest, and any other screen needs them all. */
export function readForAddress(): void {
  const { screen, detail } = addressOf(location.hash);
  if (screen === 'sheet' && /^[a-z0-9]{12}$/.test(detail)) desk.load(detail);
  else desk.loadAll();
}

/** Where a visit starts: the last sheet, else the newest, else the start screen. */
export function homeAddress(): string {
  const { lastSheet } = usePreferences.getState();
  if (lastSheet) desk.load(lastSheet);
  if (desk.store.getState().sheets[lastSheet]?.character.binned === false) return sheetAddress(lastSheet);
  desk.loadAll();
  const newest = inSeatOrder(desk.store.getState().sheets).findLast(({ character }) => !character.binned);
  return newest ? sheetAddress(newest.id) : '#/characters';
}
