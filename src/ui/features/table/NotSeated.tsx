import type { ReactNode } from 'react';
import { nameOf } from '../../../rules/words.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { useTable } from '../../../store/tableState.ts';
import { Banner } from '../../controls/Banner.tsx';
import { Button } from '../../controls/Button.tsx';

/** On a device that is at a table, a sheet that isn't must say so, or it would be played with nobody watching. */
export function NotSeated({ id }: { id: string }): ReactNode {
  const name = useCharacterStore(({ sheets, membership }) => {
    const character = membership && !membership.seats.includes(id) ? sheets[id]?.character : undefined;
    return character && !character.dead ? nameOf(character, 'This character') : undefined;
  });
  const isCopy = useTable(({ view }) => view !== undefined && id in view.owners);
  if (name === undefined) return null;
  if (isCopy) return <Banner role="status" text={`This is a copy. The table’s ${name} is with somebody else.`} />;
  return (
    <Banner role="status" text={`${name} isn’t at the table.`}>
      <Button onClick={() => store.bringToTable(id)}>Bring to the table</Button>
    </Banner>
  );
}
