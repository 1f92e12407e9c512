import type { ToServer } from '../../../formats/messages.ts';
import { tableClient } from '../../../store/table.ts';
import { succeeded } from '../../controls/overlay.ts';

/** Sends a request to the table's server, or says why it can't. */
export function askTable(request: ToServer): boolean {
  return succeeded(tableClient.ask(request));
}
