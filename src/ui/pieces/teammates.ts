import { type Summary, summarise } from '../../journal/summary.ts';
import { isFinishedMood } from '../../rules/status.ts';
import { inPartyOrder } from '../../store/state.ts';
import { store, useCharacterStore } from '../../store/store.ts';
import { summariesOf, useTable } from '../../store/tableState.ts';

/** The living characters that this one can help: those at its table, or else those in this browser. */
export function useTeammates(self: string): Summary[] {
  const { sheets, membership } = useCharacterStore();
  const table = useTable();
  const seats = membership?.seats.includes(self) ? membership.seats : undefined;
  const held = inPartyOrder(sheets).filter(({ id }) => store.isSeated(id) === store.isSeated(self));
  const others = seats ? summariesOf(table).filter(({ id }) => !seats.includes(id)) : [];
  return [...held.map(({ id, journal }) => summarise(id, journal)), ...others].filter(
    ({ id, mood, binned }) => id !== self && !isFinishedMood(mood) && !binned,
  );
}
