import { create } from 'zustand';
import { desk } from '../../store/store.ts';
import { fetchTheRest } from './parts.ts';

const CATCH_UP_AFTER_MS = 700;

/** False while the page is new, when the sheet has the network and the processor to itself. */
export const useCaughtUp = create<boolean>(() => false);

export function catchUpSoon(): () => void {
  const timer = setTimeout(() => {
    fetchTheRest();
    desk.shelf.all();
    useCaughtUp.setState(true);
  }, CATCH_UP_AFTER_MS);
  return () => clearTimeout(timer);
}
