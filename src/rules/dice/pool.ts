import { upTo } from '../numbers.ts';
import { Check, partsInWords, sumOfParts } from './check.ts';
import type { DiceKind } from './kind.ts';
import { statsFrom, summed } from './sums.ts';

const ASPECTS =
  'Agility Fortitude Ingenuity Control Presence Endurance Finesse Reflex Poise Discipline Resilience Grit Insight Tact Willpower';

/** There is always at least one d4. */
function sizeOf(check: Check): number {
  return Math.max(1, sumOfParts(check));
}

function formula(check: Check): string {
  return `${sizeOf(check)}d4${check.weapon ? ` + d${check.weapon.die}` : ''}`;
}

export const POOL: DiceKind = {
  statList: 'aspects',
  startingStats: statsFrom(Object.fromEntries(ASPECTS.split(' ').map((name) => [name, 2]))),
  hasStars: false,
  hasAttacks: true,
  hasEffort: false,
  difficulties: [4, 6, 8, 10, 12].map((value) => ({ value })),

  ...summed((check) => ({
    dice: [...upTo(sizeOf(check)).map(() => 4), ...(check.weapon ? [check.weapon.die] : [])],
    bonus: 0,
  })),

  outcome({ difficulty, weapon }, natural) {
    if (difficulty === null) return undefined;
    // An attack that only meets Evasion has nothing left over to deal.
    return natural >= difficulty + (weapon ? 1 : 0) ? 1 : -1;
  },

  words: {
    name: 'a pool of d4s',
    stats: 'Aspects',
    statsHint: 'Each point is one d4. Most Aspects are between 0 and 5.',
    score: String,
    spokenScore: String,
    extraField: 'Advantage',
    extraHint: 'Below 0 for disadvantage',
    extraPart: (extra) => (extra < 0 ? 'disadvantage' : 'advantage'),
    naturalField: 'The dice add up to',
    formula,
    workingOut: (check, natural, faces) =>
      `${formula(check)} (${partsInWords(check)})${faces ? `: ${faces.join(' + ')}` : ''} = ${natural}`,
    howToRoll:
      'Add up one d4 per point of the Aspect, one more per advantage and one fewer per disadvantage (at least one).',
    tagAdds: 'its stars as dice',
  },
};
