import type { ReactNode } from 'react';
import { useField, useReadOnly } from '../../pieces/context.ts';
import { OpenButton } from '../../pieces/dialogs.tsx';
import { ItemGroup } from './Tile.tsx';

export function Experience(): ReactNode {
  const earned = useField('earned');
  const spent = useField('spent');
  return (
    <ItemGroup label="Experience" className="flex flex-wrap items-center justify-between gap-x-2">
      <p className="text-soft">
        Experience: <b className="text-xl text-ink">{earned - spent}</b> to spend · {earned} earned · {spent} spent
      </p>
      {!useReadOnly() && (
        <OpenButton look="link" aria-label="Earn or spend experience" dialog="ExperienceAmount">
          Earn or spend
        </OpenButton>
      )}
    </ItemGroup>
  );
}
