// What browsers offer on https and localhost only. On plain http each of these does nothing, and shows no control.
import { followWakePreference } from './awake.ts';
import { keepStorage } from './persistence.ts';
import { goOffline } from './updates.ts';

export function setUpDevice(): void {
  goOffline();
  keepStorage();
  followWakePreference();
}
