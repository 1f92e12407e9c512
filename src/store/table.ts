import { Entrance } from '../formats/messages.ts';
import { isRefusal, type Refusal } from '../rules/refusal.ts';
import { connect, enter } from '../table/socket.ts';
import { usePreferences } from './preferences.ts';
import { savedKitFor } from './ruleSets.ts';
import { store } from './store.ts';
import { TableClient } from './tableClient.ts';
import { useTable } from './tableState.ts';

export const tableClient = new TableClient(store, useTable, connect, () => usePreferences.getState().playerName);

/** Joins, starts or resumes a table. */
export async function enterTable(entrance: Entrance): Promise<Refusal | undefined> {
  const admission = await enter(entrance);
  if (isRefusal(admission)) return admission;
  tableClient.sitDown(admission);
  return undefined;
}

// Whenever the table plays by rules that the GM has saved, their stats, counters and cards follow.
useTable.subscribe(({ view }, before) => {
  const kit = view && view !== before.view && !view.kit && store.membership?.role === 'gm' && savedKitFor(view.rules);
  if (kit) tableClient.session?.send({ type: 'setRules', rules: view.rules, kit });
});
