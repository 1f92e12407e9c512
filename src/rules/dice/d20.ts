import { term, withMinus } from '../notation.ts';
import { plural } from '../words.ts';
import { partsInWords, sumOfParts } from './check.ts';
import type { DiceKind } from './kind.ts';
import { statsFrom, summed } from './sums.ts';

const SIDES = 20;

export const D20: DiceKind = {
  statList: 'stats',
  startingStats: statsFrom({
    Agility: 4,
    Charisma: 3,
    Combat: 5,
    Intelligence: 3,
    Perception: 4,
    Proficiency: 3,
    Toughness: 2,
    Wisdom: 2,
    Special: 1,
  }),
  hasStars: true,
  hasAttacks: false,
  hasEffort: false,
  difficulties: Object.entries({ Easy: 10, Medium: 13, Hard: 16, Expert: 19, Master: 22, Impossible: 25 }).map(
    ([name, value]) => ({ name, value }),
  ),

  ...summed((check) => ({ dice: [SIDES], bonus: sumOfParts(check) })),

  outcome(check, natural) {
    const { criticals = 0, difficulty } = check;
    if (natural > SIDES - criticals) return 2;
    if (natural <= criticals) return -2;
    if (difficulty === null) return undefined;
    return natural + sumOfParts(check) >= difficulty ? 1 : -1;
  },

  words: {
    name: 'd20 + stars',
    stats: 'Stats',
    statsHint: 'A new character shares out 5, 4, 4, 3, 3, 3, 2, 2 and 1. Your GM names the ninth stat.',
    score: (value) => `${value}✦`,
    spokenScore: (value) => plural(value, 'star'),
    extraField: 'Extra stars',
    extraPart: () => 'extra',
    naturalField: 'The die shows',
    formula: (check) => (sumOfParts(check) === 0 ? 'd20' : `d20 ${term(sumOfParts(check))}`),
    workingOut: (check, natural) => `${natural} + ${partsInWords(check)} = ${withMinus(natural + sumOfParts(check))}`,
    howToRoll: 'Roll a d20, and add 1 for each star of the stat.',
    tagAdds: 'its stars',
  },
};
