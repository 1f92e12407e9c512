import type { ReactNode } from 'react';
import { tapPip } from '../../rules/hp.ts';
import { upTo } from '../../rules/numbers.ts';
import { Heart } from '../controls/Icon.tsx';
import { characterNow, useField, useReadOnly, useSheetId } from './context.ts';
import { act } from './play.tsx';

/** The HP of the character in view. `className` sizes each heart. */
export function Hearts({ className }: { className: string }): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const hp = useField('hp');
  const maxHp = useField('maxHp');
  return (
    <div className="flex flex-wrap text-life">
      {upTo(maxHp).map((pip) => (
        <button
          key={pip}
          type="button"
          role="checkbox"
          aria-checked={pip <= hp}
          aria-label={`HP ${pip}`}
          disabled={readOnly}
          className={`rounded-xl p-1 ${className}`}
          onClick={() => act(id, tapPip(characterNow(id), pip))}
        >
          <Heart full={pip <= hp} className="size-full" />
        </button>
      ))}
    </div>
  );
}
