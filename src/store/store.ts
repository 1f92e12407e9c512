import { useStore } from 'zustand';
import { browserKeys } from '../storage/keys.ts';
import { Desk } from './desk.ts';
import { randomId } from './random.ts';
import type { DeskState } from './state.ts';
import { playerIsLive, useTable } from './tableState.ts';

export const desk = new Desk({
  keys: browserKeys,
  now: Date.now,
  randomId,
  playerIsLive: (id) => playerIsLive(useTable.getState(), id),
});

export function useDesk<Selected>(select: (state: DeskState) => Selected): Selected {
  return useStore(desk.store, select);
}
