import { LIMITS } from '../limits.ts';
import { upTo } from '../numbers.ts';
import { plural } from '../words.ts';
import { Check, PARTIAL, partsInWords, sumOfParts } from './check.ts';
import type { DiceKind } from './kind.ts';
import { statsFrom } from './sums.ts';

/** The natural of a critical. It is one better than a 6, which is also how a resistance roll reads it. */
const TWO_SIXES = 7;

/** With no dice, two are thrown and the lower is read. */
function hasNone(check: Check): boolean {
  return sumOfParts(check) <= 0;
}

function sizeOf(check: Check): number {
  return hasNone(check) ? 2 : sumOfParts(check);
}

function formula(check: Check): string {
  return `${sizeOf(check)}d6${hasNone(check) ? ', the lower' : ''}`;
}

function ways(check: Check): number[] {
  if (hasNone(check)) return [0, ...upTo(6).map((face) => (7 - face) ** 2 - (6 - face) ** 2)];
  const dice = sizeOf(check);
  const oneSix = dice * 5 ** (dice - 1);
  return [0, ...upTo(5).map((face) => face ** dice - (face - 1) ** dice), oneSix, 6 ** dice - 5 ** dice - oneSix];
}

export const D6: DiceKind = {
  statList: 'actions',
  startingStats: [
    ...statsFrom({ Hunt: 0, Study: 1, Survey: 1, Tinker: 0 }, 'Insight'),
    ...statsFrom({ Finesse: 1, Prowl: 2, Skirmish: 1, Wreck: 0 }, 'Prowess'),
    ...statsFrom({ Attune: 0, Command: 0, Consort: 0, Sway: 1 }, 'Resolve'),
  ],
  hasStars: false,
  hasAttacks: false,
  hasEffort: true,
  difficulties: [],
  plan: (check) => ({ dice: upTo(sizeOf(check)).map(() => 6), bonus: 0 }),
  read(check, faces) {
    if (hasNone(check)) return Math.min(...faces);
    return faces.filter((face) => face === 6).length > 1 ? TWO_SIXES : Math.max(...faces);
  },
  range: (check) => [1, sumOfParts(check) > 1 ? TWO_SIXES : 6],
  total: (_, natural) => Math.min(6, natural),
  ways,
  outcome({ purpose }, natural) {
    if (natural === TWO_SIXES) return 2;
    if (natural === 6 || purpose === 'resist' || purpose === 'vice') return 1;
    return natural > 3 ? PARTIAL : -1;
  },
  words: {
    name: 'the highest of some d6s',
    stats: 'Actions',
    statsHint: 'A new character has seven dots, and at most two in one action.',
    score: (value) => '●'.repeat(value) + '○'.repeat(Math.max(0, LIMITS.rating - value)),
    spokenScore: (value) => plural(value, 'dot'),
    extraField: 'Extra dice',
    extraPart: () => 'extra',
    naturalField: 'The die that counts',
    formula,
    workingOut: (check, natural, faces) =>
      `${formula(check)} (${partsInWords(check)}): ${faces?.join(', ') ?? (natural === TWO_SIXES ? 'two sixes' : natural)}`,
    outcomes: { 2: 'Critical', 1: 'Full success', [PARTIAL]: 'Partial success', [-1]: 'Bad outcome' },
    naturals: { [TWO_SIXES]: 'Two 6s' },
    howToRoll:
      'Throw a d6 for each dot and read the highest: 6 is a full success, 4 or 5 a partial one, and less is bad. Two sixes are critical. With no dice, throw two and read the lower.',
    tagAdds: 'its stars as dice',
  },
};
