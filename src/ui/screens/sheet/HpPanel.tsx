import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Panel } from '../../controls/Section.tsx';
import { useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { Hearts } from '../../pieces/Hearts.tsx';
import { act } from '../../pieces/play.tsx';
import { QuickAmounts } from '../../pieces/QuickAmounts.tsx';
import { Tally } from './Tally.tsx';

export function HpPanel(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const hp = useField('hp');
  const maxHp = useField('maxHp');
  return (
    <Panel title="Hit points" slim aside={<Tally value={hp} of={`${maxHp} HP`} />}>
      <div className="flex flex-wrap items-center justify-between gap-1 sm:gap-2">
        <div className="max-sm:pr-22 narrow:pr-0">
          <Hearts className="size-11 sm:size-14" />
        </div>
        {!readOnly && (
          <ButtonRow className="max-sm:basis-full max-sm:*:grow">
            <QuickAmounts kind="damage" onTake={(amount) => act(id, { type: 'takeDamage', amount })} />
            <Button aria-label="Heal 1 HP" onClick={() => act(id, { type: 'heal', amount: 1 })}>
              Heal
            </Button>
            <Button aria-label="More HP options" onClick={() => openFor(id, 'HpAmount')}>
              More…
            </Button>
          </ButtonRow>
        )}
      </div>
    </Panel>
  );
}
