import { EFFECTS, type CardDesign, type Effect } from './items.ts';
import { RuleSet } from './ruleSet.ts';

export type CardTemplate = Omit<CardDesign, 'id'>;

export const BLANK_CARD: CardTemplate = {
  name: '',
  source: 'Domain',
  text: '',
  stressCost: 1,
  hpCost: 0,
  limit: 'none',
  effect: 'text',
  amount: 1,
  boxes: 0,
};

const STARTERS: Partial<CardTemplate>[] = [
  { name: 'Berserker', effect: 'damage', amount: 2, text: 'Close combat.' },
  { name: 'Sorcerer', stressCost: 2, text: 'Strengthen a spell, or get a spent spell back.' },
  { name: 'Monk', stressCost: 0, effect: 'unhurt' },
  { name: 'Second Try', source: 'Background', effect: 'reroll' },
  { name: 'Team Action', source: 'Background', stressCost: 2, effect: 'boost' },
  { name: 'Shake It Off', source: 'Species', effect: 'avoid' },
  { name: 'Domain Power', stressCost: null, text: 'The more stress you pour in, the more it does.' },
  { name: 'Shrug Off', source: 'Species', effect: 'reduce', limit: 'turn' },
  { name: 'Meditation', stressCost: 0, effect: 'recover', amount: 2, limit: 'rest', text: 'Sit still and breathe.' },
  {
    name: 'Vent Rage',
    stressCost: 0,
    hpCost: 1,
    effect: 'recover',
    amount: 3,
    limit: 'rest',
    text: 'Break something.',
  },
  { name: 'Ritual Focus', stressCost: 0, effect: 'recover', limit: 'rest', text: 'Lose yourself in a familiar rite.' },
  { name: 'Deep Reserves', source: 'Species', stressCost: 0, effect: 'passive', boxes: 1 },
  { name: 'Frayed Nerves', source: 'Background', stressCost: 0, effect: 'passive', boxes: -1 },
];

export const LIBRARY: CardTemplate[] = STARTERS.map((starter) => ({ ...BLANK_CARD, ...starter }));

export function effectsUnder(rules: RuleSet): Effect[] {
  return EFFECTS.filter((effect) => rules.hp > 0 || !['heal', 'reduce', 'unhurt'].includes(effect));
}

/** The starter cards that can be played by these rules. */
export function libraryFor(rules: RuleSet): CardTemplate[] {
  return LIBRARY.filter(({ effect, hpCost }) => effectsUnder(rules).includes(effect) && (rules.hp > 0 || hpCost === 0));
}
