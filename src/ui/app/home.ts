import { usePreferences } from '../../store/preferences.ts';
import { inPartyOrder } from '../../store/state.ts';
import { store } from '../../store/store.ts';
import { addressOf, sheetAddress } from '../controls/address.ts';

/** Reads what the address needs from storage: one sheet alone opens fastest, and any other screen needs them all. */
export function readForAddress(): void {
  const { screen, detail } = addressOf(location.hash);
  if (screen === 'sheet' && /^[a-z0-9]{12}$/.test(detail)) store.load(detail);
  else store.loadAll();
}

/** Where a visit starts: the last sheet, else the newest, else the start screen. */
export function homeAddress(): string {
  const { lastSheet } = usePreferences.getState();
  if (lastSheet) store.load(lastSheet);
  if (store.state.getState().sheets[lastSheet]?.character.binned === false) return sheetAddress(lastSheet);
  store.loadAll();
  const newest = inPartyOrder(store.state.getState().sheets).findLast(({ character }) => !character.binned);
  return newest ? sheetAddress(newest.id) : '#/characters';
}
