import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Hint, Section } from '../../controls/Section.tsx';
import { useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { act } from '../../pieces/play.tsx';
import { EditButton } from './Tile.tsx';

export function Conditions(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const conditions = useField('conditions');
  const aside = (
    <>
      {conditions.length === 0 && <Hint>None right now</Hint>}
      <EditButton label="Add a condition" onClick={() => openFor(id, 'NewCondition')}>
        Add
      </EditButton>
    </>
  );
  return (
    <Section title="Conditions" aside={aside}>
      <ButtonRow>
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
      </ButtonRow>
    </Section>
  );
}
