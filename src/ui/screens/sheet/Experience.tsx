import type { ReactNode } from 'react';
import { Button } from '../../controls/Button.tsx';
import { useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { ItemGroup } from './Tile.tsx';

export function Experience(): ReactNode {
  const id = useSheetId();
  const earned = useField('earned');
  const spent = useField('spent');
  return (
    <ItemGroup label="Experience" className="flex flex-wrap items-center justify-between gap-x-2">
      <p className="text-soft">
        Experience: <b className="text-xl text-ink">{earned - spent}</b> to spend · {earned} earned · {spent} spent
      </p>
      {!useReadOnly() && (
        <Button look="link" aria-label="Earn or spend experience" onClick={() => openFor(id, 'ExperienceAmount')}>
          Earn or spend
        </Button>
      )}
    </ItemGroup>
  );
}
