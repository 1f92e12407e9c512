import type { ReactNode } from 'react';
import { ButtonRow } from '../../controls/Button.tsx';
import { ActButton } from '../../pieces/ActButton.tsx';
import { useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { OpenButton } from '../../pieces/dialogs.tsx';
import { Hearts } from '../../pieces/Hearts.tsx';
import { act } from '../../pieces/play.tsx';
import { QuickAmounts } from '../../pieces/QuickAmounts.tsx';
import { Tally } from './Tally.tsx';
import { ItemGroup, PANEL } from './Tile.tsx';

export function HpPanel(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const hp = useField('hp');
  const maxHp = useField('maxHp');
  return (
    <ItemGroup
      label="Hit points"
      className={`${PANEL} flex flex-wrap items-center justify-between gap-1 group-data-busy:max-sm:hidden`}
    >
      <div className="flex grow flex-wrap items-center max-sm:justify-between">
        <Hearts className="size-11 sm:max-lg:size-14" />
        <Tally value={hp} of={`${maxHp} HP`} />
      </div>
      {!readOnly && (
        <ButtonRow className="max-sm:basis-full max-sm:*:grow">
          <QuickAmounts kind="damage" onTake={(amount) => act(id, { type: 'takeDamage', amount })} />
          <ActButton aria-label="Heal 1 HP" action={{ type: 'heal', amount: 1 }}>
            Heal
          </ActButton>
          <OpenButton aria-label="More HP options" dialog="HpAmount">
            More…
          </OpenButton>
        </ButtonRow>
      )}
    </ItemGroup>
  );
}
