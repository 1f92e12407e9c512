import { type ReactNode, useState } from 'react';
import { same } from '../../../rules/same.ts';
import { ruleSetName } from '../../../rules/settings.ts';
import { usePresets } from '../../../store/ruleSets.ts';
import { isConnected, useTable } from '../../../store/tableState.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Choice } from '../../controls/Choice.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { Invite } from './Invite.tsx';
import { ConnectionStatus } from '../../pieces/ConnectionStatus.tsx';
import { askTable } from './askTable.ts';
import { TableRules } from './TableRules.tsx';
import { TableSettings } from './TableSettings.tsx';

/** The rules are best settled before anyone makes a character by them. */
export function WhichRules(): ReactNode {
  const rules = useTable(({ view }) => view?.rules);
  const presets = usePresets();
  return (
    rules && (
      <>
        <Choice
          label="Which rules does this table play by?"
          options={presets.map((preset) => ({ value: preset.rules, label: preset.name }))}
          value={presets.find((preset) => same(preset.rules, rules))?.rules}
          onChange={(chosen) => askTable({ type: 'setRules', rules: chosen })}
        />
        <Button onClick={() => openDialog(<TableRules current={rules} />)}>Choose the table’s rules</Button>
      </>
    )
  );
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
      <ButtonRow className="justify-end [--button-pad:0.625rem]">
        <p className="grow basis-24 text-sm text-soft">
          <ConnectionStatus /> <span className="inline-block">{view && `Playing by ${ruleSetName(view.rules)}`}</span>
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
