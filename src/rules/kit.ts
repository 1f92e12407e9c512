// What a rule set brings to a new character. Each has it all, and sees the part that their rules use.

import { Counter, Stat } from './items.ts';

export function statsFrom(scores: Record<string, number>): Stat[] {
  return Object.entries(scores).map(([name, value]) => ({ id: name.toLowerCase(), name, value }));
}

export const STARTING_COUNTERS: Counter[] = [
  { id: 'drive', name: 'Drive', role: 'drive', max: null, value: 0 },
  { id: 'load', name: 'Load', role: 'load', max: null, value: -1, resets: 'turn', resetTo: -1 },
];
