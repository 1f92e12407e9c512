import type { ReactNode } from 'react';
import { marksInWords, Summary } from '../../journal/summary.ts';
import { upTo } from '../../rules/numbers.ts';
import { Heart } from '../controls/Icon.tsx';
import { Emblem } from './Emblem.tsx';
import { MOODS } from './Status.tsx';

/** A track in miniature. Words beside it say the same to a screen reader. */
export function Beads({ marked, of, className = '' }: { marked: number; of: number; className?: string }): ReactNode {
  return (
    <span aria-hidden className="flex flex-wrap gap-[0.2em]">
      {upTo(of).map((box) => (
        <span
          key={box}
          className={`size-[1em] rounded-full ${box <= marked ? 'bg-ember forced-colors:border-[0.5em]' : 'border-[0.1em] border-edge'} ${className}`}
        />
      ))}
    </span>
  );
}

/** A character as other players and the TV see them. */
export function Companion({ summary, aside }: { summary: Summary; aside?: ReactNode }): ReactNode {
  const { name, status, mood, hp } = summary;
  return (
    <div role="group" aria-label={name} className="overflow-clip rounded-2xl boxed">
      <div
        className={`flex flex-wrap items-center justify-between gap-x-3 px-4 py-2 font-serif text-xl font-bold ${MOODS[mood]}`}
      >
        <Emblem {...summary.look} className="size-10" />
        <bdi className="grow truncate">{name}</bdi>
        <p role="status" aria-label="Status" className="text-accent">
          {status.join(' · ')}
        </p>
      </div>
      <div className="stack gap-1.5 px-4 pt-2 pb-3">
        {summary.epitaph ? (
          <p className="epitaph font-serif text-lg italic">“{summary.epitaph}”</p>
        ) : (
          <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
            <Beads marked={summary.stress} of={summary.boxes} className="text-xl" />
            <span className="flex flex-wrap text-life">
              {hp && upTo(hp.max).map((pip) => <Heart key={pip} full={pip <= hp.left} className="size-5" />)}
            </span>
          </div>
        )}
        <p className="flex flex-wrap justify-between gap-x-3 text-sm text-soft *:mr-0!">
          {marksInWords(summary)}
          {aside}
        </p>
      </div>
    </div>
  );
}
