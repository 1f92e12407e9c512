import { type ReactNode, useState } from 'react';
import { COMBINED, RuleSet } from '../../../rules/ruleSet.ts';
import { presetsLedBy } from '../../../rules/settings.ts';
import { ensureCampaign } from '../../../store/campaign.ts';
import { partyOf } from '../../../store/party.ts';
import { usePresets } from '../../../store/ruleSets.ts';
import { store, useCharacterStore, useRole } from '../../../store/store.ts';
import { enterTable } from '../../../store/table.ts';
import { go } from '../../controls/address.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { closeDialog, openDialog, succeeded } from '../../controls/overlay.ts';
import { Hint, Section } from '../../controls/Section.tsx';
import { Presets } from '../../pieces/Presets.tsx';
import { ifHosted } from './NoServer.tsx';
import { JoinDialog } from './JoinDialog.tsx';

/** The party in this browser sits down at the new table, and the GM's scenes come too. Unless told, the first character suggests its rules. */
async function startTable(rules?: RuleSet): Promise<void> {
  const party = partyOf(store.state.getState());
  const campaign = ensureCampaign(store);
  if (!succeeded(await enterTable({ type: 'create', rules: rules ?? party[0]?.character.rules ?? COMBINED }))) return;
  store.together(() => [campaign, ...party.map(({ id }) => id)].forEach((id) => store.bringToTable(id)));
  closeDialog();
  go('#/party');
}

/** A second tap while the server is answering would start a second table. */
function useStarting(): [starting: boolean, start: (rules?: RuleSet) => void] {
  const [starting, setStarting] = useState(false);
  function start(rules?: RuleSet): void {
    if (starting) return;
    setStarting(true);
    void ifHosted(() => startTable(rules)).finally(() => setStarting(false));
  }
  return [starting, start];
}

export function StartTableButton({ children = 'Start a table' }: { children?: string }): ReactNode {
  const [starting, start] = useStarting();
  return (
    <Button look="ember" disabled={starting} onClick={() => start()}>
      {children}
    </Button>
  );
}

function NewTable(): ReactNode {
  const [, start] = useStarting();
  const partys = useCharacterStore((state) => partyOf(state)[0]?.character.rules);
  return (
    <Dialog title="Which rules will you play by?" actions={null}>
      <Presets presets={presetsLedBy(usePresets(), partys, 'The rules of the party in this browser.')} onPick={start} />
    </Dialog>
  );
}

/** The start screen's ways to a live table. */
export function PlayTogether(): ReactNode {
  const role = useRole();
  return (
    <Section title="Play together">
      <div className="stack gap-2">
        <Hint>
          {role
            ? `This device is at a live table, as ${role === 'gm' ? 'its GM' : 'a player'}.`
            : 'At a live table, the GM sees every sheet as it changes.'}
        </Hint>
        <ButtonRow>
          {role ? (
            <Button onClick={() => go('#/party')}>Go to the table</Button>
          ) : (
            <Button look="ember" onClick={() => void ifHosted(() => openDialog(<NewTable />))}>
              Run a table
            </Button>
          )}
          {role !== 'gm' && (
            <Button onClick={() => void ifHosted(() => openDialog(<JoinDialog />))}>
              Join {role ? 'another' : 'a'} table
            </Button>
          )}
        </ButtonRow>
      </div>
    </Section>
  );
}
