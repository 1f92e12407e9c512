import { diff3Merge } from 'node-diff3';

const SENTENCES = /\s+|[^.!?。！？\n]+[.!?。！？]*|[.!?。！？]+/g;
/** Chinese and Japanese have no spaces, so there a clause stands for a word. */
const WORDS = /\s+|[。！？、，]|[^\s。！？、，]+/g;
/** A merge slows with the square of its pieces, so whatever comes after this many counts as one. */
const MOST_PIECES = { sentences: 600, words: 100 };

interface Versions {
  /** What both sides started from. */
  o: string;
  a: string;
  b: string;
}

function piecesOf(text: string, size: keyof typeof MOST_PIECES): string[] {
  const pieces: string[] = text.match(size === 'words' ? WORDS : SENTENCES) ?? [];
  const most = MOST_PIECES[size];
  return pieces.length <= most ? pieces : [...pieces.slice(0, most), pieces.slice(most).join('')];
}

/** The merged stretches in order: text where only one side changed, and every version where both did. */
function mergeBy(size: keyof typeof MOST_PIECES, { o, a, b }: Versions): (string | Versions)[] {
  return diff3Merge(piecesOf(a, size), piecesOf(o, size), piecesOf(b, size)).map(({ ok, conflict }) =>
    ok ? ok.join('') : { o: conflict.o.join(''), a: conflict.a.join(''), b: conflict.b.join('') },
  );
}

function keepBoth({ a, b }: Versions): string {
  if (a.includes(b)) return a;
  if (b.includes(a)) return b;
  return /\s$/.test(a) || /^\s/.test(b) ? a + b : `${a}\n${b}`;
}

function mergeSentence(versions: Versions): string {
  const words = mergeBy('words', versions);
  return words.every((stretch) => typeof stretch === 'string') ? words.join('') : keepBoth(versions);
}

/** Two rewrites of one text, as one. Where both changed the same words, both sentences stay. */
export function mergeText(was: string, one: string, other: string): string {
  if (one === was) return other;
  return mergeBy('sentences', { o: was, a: one, b: other })
    .map((stretch) => (typeof stretch === 'string' ? stretch : mergeSentence(stretch)))
    .join('');
}
