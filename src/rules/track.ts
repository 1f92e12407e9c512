import { stars } from './notation.ts';
import type { RuleSet } from './ruleSet.ts';
import { modifierAt } from './status.ts';
import { capitalised } from './words.ts';

/** What reaching a box means: a roll modifier, or the end of the track. */
type Meaning = number | 'out' | 'full' | 'trauma';

/** A run of boxes that share a meaning, such as −1✦ from 2 to 3. */
export interface Stretch {
  from: number;
  to: number;
  meaning: Meaning;
}

function meaningOf(rules: RuleSet, boxes: number, box: number): Meaning {
  if (box === boxes && rules.fullIsOut) return 'out';
  if (box === boxes && rules.traumas > 0) return 'trauma';
  return modifierAt(rules, box) || (box === boxes ? 'full' : 0);
}

export function meaningInWords(meaning: Meaning): string {
  return typeof meaning === 'number' ? stars(meaning) : capitalised(meaning);
}

/** The stretches that mean something among boxes `first` to `last`. */
export function stretchesOf(rules: RuleSet, boxes: number, first: number = 1, last: number = boxes): Stretch[] {
  const stretches: Stretch[] = [];
  for (let box = first; box <= last; box++) {
    const meaning = meaningOf(rules, boxes, box);
    const current = stretches.at(-1);
    if (current?.meaning === meaning) current.to = box;
    else stretches.push({ from: box, to: box, meaning });
  }
  return stretches.filter(({ meaning }) => meaning !== 0);
}
