import type { ReactNode } from 'react';
import type { Action } from '../../rules/action.ts';
import { apply } from '../../rules/apply.ts';
import { isRefusal } from '../../rules/refusal.ts';
import { lossesBetween } from '../../rules/story.ts';
import { FieldError } from '../controls/Field.tsx';
import { useCharacter } from './context.ts';

/** Why an edit in progress can't be saved, or else what it will take from the sheet besides. */
export function DraftWarning({ error, action }: { error: string | undefined; action?: Action }): ReactNode {
  const losses = useCharacter((character) => {
    const next = action && apply(character, action);
    return next && !isRefusal(next) ? lossesBetween(character, next) : '';
  });
  return <FieldError error={error ?? (losses || undefined)} />;
}
