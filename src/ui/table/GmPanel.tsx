import { type ReactNode, useState } from 'react';
import { ruleSetName } from '../../rules/settings.ts';
import { useTable } from '../../store/tableState.ts';
import { Button, ButtonRow } from '../controls/Button.tsx';
import { openDialog } from '../controls/overlay.ts';
import { Invite } from './Invite.tsx';
import { Standing } from './Standing.tsx';
import { TableSettings } from './TableSettings.tsx';

/** The live table's corner of the party screen. The invitation opens by itself when the GM arrives to an empty room. */
export function GmPanel(): ReactNode {
  const view = useTable((state) => state.view);
  const [inviting, setInviting] = useState<boolean>();
  if (view && inviting === undefined) setInviting(!view.players.some(({ live }) => live));
  return (
    <>
      <ButtonRow className="*:[button]:grow">
        <p className="basis-full text-sm text-soft">
          <Standing /> {view && `Playing by ${ruleSetName(view.rules)}`}
        </p>
        <Button aria-expanded={inviting === true} onClick={() => setInviting(!inviting)}>
          {inviting ? 'Hide invite' : 'Invite'}
        </Button>
        <Button onClick={() => openDialog(<TableSettings />)}>Table…</Button>
      </ButtonRow>
      {inviting && view && <Invite view={view} />}
    </>
  );
}
