import type { ReactNode } from 'react';
import { Icon } from '../../controls/Icon.tsx';
import { ActButton } from '../../pieces/ActButton.tsx';
import { useField, useReadOnly } from '../../pieces/context.ts';
import { OpenButton } from '../../pieces/dialogs.tsx';
import { ItemGroup } from './Tile.tsx';

export function Conditions(): ReactNode {
  const readOnly = useReadOnly();
  // Those with a level are harm, which has a panel of its own.
  const conditions = useField('conditions').filter(({ level }) => !level);
  return (
    <ItemGroup label="Conditions" className="flex flex-wrap gap-1.5">
      {conditions.map((condition) => (
        <ActButton
          key={condition.id}
          look="ember"
          disabled={readOnly}
          aria-label={readOnly ? undefined : `Remove ${condition.name}`}
          className="rounded-full!"
          action={{ type: 'remove', list: 'conditions', id: condition.id }}
        >
          {condition.name}
          {!readOnly && <Icon name="close" />}
        </ActButton>
      ))}
      {!readOnly && (
        <OpenButton look="barred" aria-label="Add a condition" className="rounded-full!" dialog="NewCondition">
          <Icon name="plus" />
          Condition
        </OpenButton>
      )}
    </ItemGroup>
  );
}
