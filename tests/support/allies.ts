import type { Refusal } from '../../src/rules/refusal.ts';
import type { CharacterStore } from '../../src/store/characterStore.ts';
import { help } from '../../src/store/gestures.ts';
import { playCard } from './actions.ts';
import { card } from './characters.ts';

export const CHEER = card({ id: 'cheer', name: 'Cheer', stressCost: 0, effect: 'boost' });

/** For another player's character. The giver must hold `CHEER`. */
export function giveBoost(store: CharacterStore, giver: string, id: string): Refusal | undefined {
  const change = playCard(CHEER.id, { ally: { id, name: 'Teammate' } });
  return help(store, giver, change);
}

export function giveBoon(store: CharacterStore, giver: string, id: string): Refusal | undefined {
  return help(store, giver, { type: 'giveBoon', ally: { id, name: 'Teammate' } });
}
