import type { ReactNode } from 'react';
import { tapPip } from '../../rules/hp.ts';
import { upTo } from '../../rules/limits.ts';
import { Button, ButtonRow } from '../controls/Button.tsx';
import { Heart } from '../controls/Icon.tsx';
import { Panel } from '../controls/Section.tsx';
import { characterNow, useCharacter, useReadOnly, useSheetId } from './context.ts';
import { act, openFor } from './play.tsx';
import { QuickAmounts } from './QuickAmounts.tsx';
import { Tally } from './Tally.tsx';

export function Pips({ className }: { className: string }): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const hp = useCharacter((character) => character.hp);
  const maxHp = useCharacter((character) => character.maxHp);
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

export function HpPanel(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const hp = useCharacter((character) => character.hp);
  const maxHp = useCharacter((character) => character.maxHp);
  return (
    <Panel title="Hit points" slim aside={<Tally value={hp} of={`${maxHp} HP`} />}>
      <div className="flex flex-wrap items-center justify-between gap-1 sm:gap-2">
        <div className="max-sm:pr-22 narrow:pr-0">
          <Pips className="size-11 sm:size-14" />
        </div>
        {!readOnly && (
          <ButtonRow className="max-sm:basis-full max-sm:*:grow">
            <QuickAmounts kind="damage" onTake={(amount) => act(id, { type: 'takeDamage', amount })} />
            <Button aria-label="Heal 1 HP" onClick={() => act(id, { type: 'heal', amount: 1 })}>
              Heal
            </Button>
            <Button aria-label="More HP options" onClick={() => openFor(id, (dialogs) => <dialogs.HpAmount />)}>
              More…
            </Button>
          </ButtonRow>
        )}
      </div>
    </Panel>
  );
}
