import type { ReactNode } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { act } from '../../pieces/play.tsx';
import { ItemGroup } from './Tile.tsx';

export function Conditions(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  // Those with a level are harm, which has a panel of its own.
  const conditions = useField('conditions').filter(({ level }) => !level);
  return (
    <ItemGroup label="Conditions" className="flex flex-wrap gap-1.5">
      {conditions.map((condition) => (
        <Button
          key={condition.id}
          look="ember"
          disabled={readOnly}
          aria-label={readOnly ? undefined : `Remove ${condition.name}`}
          className="rounded-full!"
          onClick={() => act(id, { type: 'remove', list: 'conditions', id: condition.id })}
        >
          {condition.name}
          {!readOnly && <Icon name="close" />}
        </Button>
      ))}
      {!readOnly && (
        <Button
          look="barred"
          aria-label="Add a condition"
          className="rounded-full!"
          onClick={() => openFor(id, 'NewCondition')}
        >
          <Icon name="plus" />
          Condition
        </Button>
      )}
    </ItemGroup>
  );
}
