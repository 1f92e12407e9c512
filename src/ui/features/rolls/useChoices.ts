import { useState } from 'react';
import { whyInvalid } from '../../../formats/validate.ts';
import { Check } from '../../../rules/dice/check.ts';
import { Weapon } from '../../../rules/items.ts';
import { PLAIN_ROLL, type RollChoices } from '../../../rules/rolls.ts';
import { prefer, usePreferences } from '../../../store/preferences.ts';
import { useField } from '../../pieces/context.ts';

/** The choices for a roll. Its difficulty starts as the last one chosen for its kind. */
export function useChoices(weapon: Weapon | undefined): [RollChoices, (changes: Partial<RollChoices>) => void] {
  const { dice } = useField('rules');
  const kind = weapon ? 'evasion' : dice;
  const { difficulties } = usePreferences.getState();
  const [choices, setChoices] = useState({
    ...PLAIN_ROLL,
    load: weapon?.load ?? 0,
    difficulty: difficulties[kind] ?? (weapon ? 10 : null),
  });
  function choose(changes: Partial<RollChoices>): void {
    setChoices({ ...choices, ...changes });
    const { difficulty } = changes;
    if (difficulty !== undefined && !whyInvalid(Check.entries.difficulty, difficulty))
      prefer({ difficulties: { ...difficulties, [kind]: difficulty } });
  }
  return [choices, choose];
}
