import type { ReactNode } from 'react';
import { tryAction } from '../../formats/validate.ts';
import type { Action } from '../../rules/action.ts';
import type { Character } from '../../rules/character.ts';
import { isRefusal } from '../../rules/refusal.ts';
import { consequences, numbersMoved } from '../../rules/story.ts';
import { useCharacter } from './context.ts';

interface ForecastProps {
  /** Which of the dialog's buttons it speaks for, as "Taking it". */
  label: string;
  action: Action;
  /** Edits that are still drafts. */
  given?: Partial<Character>;
}

/** What an action would do, from the same call that will do it. */
export function Forecast({ label, action, given }: ForecastProps): ReactNode {
  const character = { ...useCharacter(), ...given };
  const next = tryAction(character, action);
  const words = isRefusal(next)
    ? next.refused
    : [
        `${label}: ${numbersMoved(character, next).join(', ') || 'no number changes'}.`,
        ...consequences(character, next),
      ].join(' ');
  return (
    <p aria-live="polite" className="min-h-12 text-soft">
      {words}
    </p>
  );
}
