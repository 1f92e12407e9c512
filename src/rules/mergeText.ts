import { diff3Merge } from 'node-diff3';

const SENTENCES = /\s+|[^.!?。！？\n]+[.!?。！？]*|[.!?。！？]+/g;
/** Chinese and Japanese have no spaces, so there a clause stands for a word. */
const WORDS = /\s+|[。！？、，]|[^\s。！？、，]+/g;
/** The merge slows with the square of the pieces that repeat, so a text with more than this is merged in longer ones. */
const MOST_PIECES = 600;

interface Versions {
  /** What both sides started from. */
  o: string;
  a: string;
  b: string;
}

function piecesOf(text: string, pattern: RegExp): string[] {
  const pieces: string[] = text.match(pattern) ?? [];
  return pieces.length <= MOST_PIECES ? pieces : [...pieces.slice(0, MOST_PIECES), pieces.slice(MOST_PIECES).join('')];
}

/** The merged stretches in order: text where only one side changed, and every version where both did. */
function mergeBy(pattern: RegExp, { o, a, b }: Versions): (string | Versions)[] {
  return diff3Merge(piecesOf(a, pattern), piecesOf(o, pattern), piecesOf(b, pattern)).map(({ ok, conflict }) =>
    ok ? ok.join('') : { o: conflict.o.join(''), a: conflict.a.join(''), b: conflict.b.join('') },
  );
}

function keepBoth({ a, b }: Versions): string {
  if (a.includes(b)) return a;
  if (b.includes(a)) return b;
  return /\s$/.test(a) || /^\s/.test(b) ? a + b : `${a}\n${b}`;
}

function mergeSentence(versions: Versions): string {
  const words = mergeBy(WORDS, versions);
  return words.every((stretch) => typeof stretch === 'string') ? words.join('') : keepBoth(versions);
}

/** Two rewrites of one text, as one. Where both changed the same words, both sentences stay. */
export function mergeText(was: string, one: string, other: string): string {
  if (one === was) return other;
  return mergeBy(SENTENCES, { o: was, a: one, b: other })
    .map((stretch) => (typeof stretch === 'string' ? stretch : mergeSentence(stretch)))
    .join('');
}
