import { useStore } from 'zustand';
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

export function useCharacterStore<Selected = StoreState>(select = (whole: StoreState) => whole as Selected): Selected {
  return useStore(store.state, select);
}

/** What this device is at its live table, if it is at one. */
export function useRole(): Role | undefined {
  return useCharacterStore(({ membership }) => membership?.role);
}
