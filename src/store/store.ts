import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { type Role } from '../formats/messages.ts';
import { browserKeys } from '../storage/keys.ts';
import { CharacterStore } from './characterStore.ts';
import { randomId } from './random.ts';
import type { StoreState } from './state.ts';
import { playerIsLive, useTable } from './tableState.ts';

export const store = new CharacterStore({
  keys: browserKeys,
  now: Date.now,
  randomId,
  playerIsLive: (id) => playerIsLive(useTable.getState(), id),
});

/** A selector may build a fresh list or record: it counts as changed only if one of its items has. */
export function useCharacterStore<Selected = StoreState>(select = (whole: StoreState) => whole as Selected): Selected {
  return useStore(store.state, useShallow(select));
}

/** What this device is at its live table, if it is at one. */
export function useRole(): Role | undefined {
  return useCharacterStore(({ membership }) => membership?.role);
}
