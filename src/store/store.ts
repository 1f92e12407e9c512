import { useStore } from 'zustand';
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

export function useCharacterStore<Selected>(select: (state: StoreState) => Selected): Selected {
  return useStore(store.state, select);
}
