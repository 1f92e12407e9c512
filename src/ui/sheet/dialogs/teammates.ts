import { type Summary, summarise } from '../../../journal/summary.ts';
import type { Teammate } from '../../../store/gestures.ts';
import { inSeatOrder } from '../../../store/state.ts';
import { useDesk } from '../../../store/store.ts';
import { summariesOf, useTable } from '../../../store/tableState.ts';

export type TeammateInView = Teammate & Summary;

/** The living characters that this one can help: those at its table, or else those in this browser. */
export function useTeammates(self: string): TeammateInView[] {
  const { sheets, membership } = useDesk((state) => state);
  const table = useTable();
  const seats = membership?.seats.includes(self) ? membership.seats : undefined;
  const held = inSeatOrder(sheets).filter(({ id }) => seats?.includes(id) ?? true);
  const others = seats ? summariesOf(table).filter(({ id }) => !seats.includes(id)) : [];
  return [
    ...held.map(({ id, journal }) => ({ ...summarise(id, journal), remote: false })),
    ...others.map((summary) => ({ ...summary, remote: true })),
  ].filter(({ id, mood, binned }) => id !== self && mood !== 'dead' && !binned);
}
