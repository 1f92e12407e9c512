import { Stat } from '../items.ts';
import { Check, Outcome } from './check.ts';

export interface Handful {
  /** The sides of each die. */
  dice: number[];
  bonus: number;
}

/** One kind of dice. Everything that differs between kinds is here. */
export interface DiceKind {
  /** The list that it is rolled with, and what a new character has in it. */
  statList: 'stats' | 'aspects' | 'actions';
  startingStats: Stat[];
  /** What can be played with it: stars (bands, criticals, Drive, boons and doubling down), or attacks and Load. */
  hasStars: boolean;
  hasAttacks: boolean;
  /** Or effort: pushing, assists, group actions, and attributes to resist with. */
  hasEffort: boolean;
  /** The usual difficulties, each with its name if it has one. With none, the dice alone decide. */
  difficulties: { value: number; name?: string }[];

  plan(check: Check): Handful;
  /** The one number that these faces come to: the natural. */
  read(check: Check, faces: number[]): number;
  range(check: Check): [least: number, most: number];
  total(check: Check, natural: number): number;
  /** How many of the possible throws give each natural. */
  ways(check: Check): number[];
  /** Undefined when it takes a difficulty to tell, and there is none. */
  outcome(check: Check, natural: number): Outcome | undefined;

  words: {
    name: string;
    stats: string;
    statsHint: string;
    score(value: number): string;
    spokenScore(value: number): string;
    extraField: string;
    extraHint?: string;
    extraPart(extra: number): string;
    naturalField: string;
    formula(check: Check): string;
    /** How the dice and the parts make the total. */
    workingOut(check: Check, natural: number, faces?: number[]): string;
    /** Where the dice have their own names for outcomes, and for naturals that aren't plain numbers. */
    outcomes?: Partial<Record<Outcome, string>>;
    naturals?: Record<number, string>;
    howToRoll: string;
    /** What a tag does to the roll. */
    tagAdds: string;
  };
}
