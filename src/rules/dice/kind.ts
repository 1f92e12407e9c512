import { Check, Outcome } from './check.ts';

export interface Handful {
  /** The sides of each die. */
  dice: number[];
  bonus: number;
}

/** One kind of dice. Everything that differs between kinds is here. */
export interface DiceKind {
  /** The list that it is rolled with, and what a new character has in it. */
  statList: 'stats' | 'aspects';
  startingStats: Record<string, number>;
  /** What can be played with it: stars (bands, criticals, Drive, boons and doubling down), or attacks and Load. */
  hasStars: boolean;
  hasAttacks: boolean;
  /** The usual difficulties, each with its name if it has one. */
  difficulties: { value: number; name?: string }[];

  plan(check: Check): Handful;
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
    howToRoll: string;
    /** What a tag does to the roll. */
    tagAdds: string;
  };
}
