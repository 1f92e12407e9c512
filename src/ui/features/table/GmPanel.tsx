import { type ReactNode, useState } from 'react';
import { ruleSetName } from '../../../rules/settings.ts';
import { isConnected, useTable } from '../../../store/tableState.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { Invite } from './Invite.tsx';
import { ConnectionStatus } from '../../pieces/ConnectionStatus.tsx';
import { TableRules } from './TableRules.tsx';
import { TableSettings } from './TableSettings.tsx';

/** The rules are best settled before anyone makes a character by them. */
export function ChooseRulesButton(): ReactNode {
  const rules = useTable(({ view }) => view?.rules);
  return rules && <Button onClick={() => openDialog(<TableRules current={rules} />)}>Choose the table’s rules</Button>;
}

/** The live table's corner of the party screen. The invitation opens by itself when the GM arrives to an empty room. */
export function GmPanel(): ReactNode {
  const view = useTable((state) => state.view);
  const connected = useTable(isConnected);
  const [inviting, setInviting] = useState<boolean>();
  if (view && inviting === undefined) setInviting(!view.players.some(({ live }) => live));
  const owners = Object.values(view?.owners ?? {});
  const choosing = view?.players.filter(({ member, live }) => live && !owners.includes(member)).length ?? 0;
  return (
    <>
      <ButtonRow className="*:[button]:grow">
        <p className="basis-full text-sm text-soft">
          <ConnectionStatus /> {view && `Playing by ${ruleSetName(view.rules)}`}
        </p>
        <Button aria-expanded={inviting === true} onClick={() => setInviting(!inviting)}>
          {inviting ? 'Hide invite' : 'Invite'}
        </Button>
        <Button onClick={() => openDialog(<TableSettings />)}>Table…</Button>
      </ButtonRow>
      {inviting && connected && choosing > 0 && (
        <Hint>{choosing === 1 ? '1 player is' : `${choosing} players are`} choosing a character.</Hint>
      )}
      {inviting && view && <Invite view={view} />}
    </>
  );
}
