import type { ReactNode } from 'react';
import { Section } from '../../controls/Section.tsx';
import { useField, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { EditButton } from './Tile.tsx';

export function Experience(): ReactNode {
  const id = useSheetId();
  const earned = useField('earned');
  const spent = useField('spent');
  const change = (
    <EditButton label="Earn or spend experience" onClick={() => openFor(id, 'ExperienceAmount')}>
      Earn or spend
    </EditButton>
  );
  return (
    <Section title="Experience" aside={change}>
      <p className="text-soft">
        <b className="text-xl text-ink">{earned - spent}</b> to spend · {earned} earned · {spent} spent
      </p>
    </Section>
  );
}
