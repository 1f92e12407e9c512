import type { Character } from '../../src/rules/character.ts';
import { COMBINED } from '../../src/rules/ruleSet.ts';
import { sheet } from './characters.ts';
import { MARA } from './party.ts';

export const ZOFIA = { ...MARA, origin: 'zofiazofia00', name: 'Zofia Żółć 李' };

export function characterFileOf(fields: Partial<Character>, changed = 1000) {
  return { made: 2000, characters: [{ changed, character: sheet(COMBINED, fields) }] };
}
