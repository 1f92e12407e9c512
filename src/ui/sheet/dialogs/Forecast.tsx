import type { ReactNode } from 'react';
import { whyInvalid } from '../../../formats/check.ts';
import { Action } from '../../../rules/action.ts';
import { apply } from '../../../rules/apply.ts';
import type { Character } from '../../../rules/character.ts';
import { isRefusal } from '../../../rules/refusal.ts';
import { consequences, numbersMoved } from '../../../rules/story.ts';
import { useCharacter } from '../context.ts';

/** What an action would do, from the same call that will do it. `given` holds edits that are still drafts. */
export function Forecast({ action, given }: { action: Action; given?: Partial<Character> }): ReactNode {
  const character = { ...useCharacter((current) => current), ...given };
  const next = whyInvalid(Action, action) ?? apply(character, action);
  const words = isRefusal(next)
    ? next.refused
    : [
        `That makes ${numbersMoved(character, next).join(', ') || 'no number change'}.`,
        ...consequences(character, next),
      ].join(' ');
  return (
    <p aria-live="polite" className="min-h-12 text-soft">
      {words}
    </p>
  );
}
