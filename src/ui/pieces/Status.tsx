import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { worstHarm } from '../../rules/harm.ts';
import { hasHp, moodOf, statusOf, type Mood } from '../../rules/status.ts';
import { useCharacter } from './context.ts';

export const MOODS: Record<Mood, string> = {
  calm: '',
  break: 'mood-ember',
  down: 'mood-blood',
  out: 'mood-dusk',
  retired: 'mood-dusk',
  dead: 'mood-ink',
};

interface StatusProps {
  /** Must fix the width and height. */
  className: string;
  /** Type size for a short first word such as "Out", and for a long one. */
  sizes: [short: string, long: string];
}

const SHORT_WORD = 5;

/** The current state only: its gravest word large, and the others under it. */
export function Status({ className, sizes: [short, long] }: StatusProps): ReactNode {
  const [first, ...others] = useCharacter(useShallow(statusOf));
  const isWounded = useCharacter(
    (character) => (hasHp(character) && character.hp < character.maxHp) || worstHarm(character) > 0,
  );
  const isGrave = useCharacter(moodOf) !== 'calm';
  return (
    <p
      role="status"
      aria-label="Status"
      className={`flex shrink-0 flex-col items-end justify-center text-right leading-tight ${className}`}
    >
      {first === undefined ? (
        <span className="font-serif text-[1.25em] text-soft italic">{isWounded ? 'Wounded' : 'Steady'}</span>
      ) : (
        <span
          key={isGrave ? first : undefined}
          className={`${isGrave ? 'thud' : ''} font-serif leading-none font-bold text-accent ${first.length > SHORT_WORD ? long : short}`}
        >
          {first}
        </span>
      )}
      {others.length > 0 && <span className="font-semibold"> {others.join(' · ')}</span>}
    </p>
  );
}
