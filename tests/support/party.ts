import type { Character } from '../../src/rules/character.ts';
import { PRESSURE, STARS } from '../../src/rules/ruleSet.ts';
import { starter, tag } from './characters.ts';

/** A character some evenings into a campaign, with something in every section. */
export const MARA = {
  name: 'Mara Voss',
  player: 'Ann',
  concept: 'Tired captain',
  stress: 4,
  hp: 2,
  earned: 7,
  spent: 3,
  tags: ['Old Soldier', 'Sea Legs', 'Owes the Guild', 'Keen Eye', 'Card Sharp', 'Field Medic'].map((name, index) =>
    tag({ id: name, name, exhausted: index === 1 }),
  ),
  cards: ['Monk', 'Sorcerer', 'Second Try', 'Team Action'].map(starter),
  conditions: [{ id: 'prone', name: 'Prone' }],
  counters: [{ id: 'drive', name: 'Drive', role: 'drive', value: 1, max: 3 }],
  notes: [{ id: 'debts', name: 'Debts', text: 'Ten gold to the harbour master.\nA boat before spring tide.' }],
} satisfies Partial<Character>;

/** Every preset, and every kind of trouble. Whoever names no rules plays by Combined. */
export const SIX = [
  MARA,
  { name: 'Bram', rules: STARS, stress: 8 },
  { name: 'Cole', rules: PRESSURE, stress: PRESSURE.boxes, stressBreak: true },
  { name: 'Dara', hp: 0 },
  { name: 'Edda', rules: STARS },
  { name: 'Finn', stress: 1 },
] satisfies Partial<Character>[];
