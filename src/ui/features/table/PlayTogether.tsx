import { type ReactNode, useState } from 'react';
import { COMBINED } from '../../../rules/ruleSet.ts';
import { isInParty } from '../../../rules/status.ts';
import { partyAndBench } from '../../../store/party.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { enterTable } from '../../../store/table.ts';
import { go } from '../../controls/address.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { openDialog, succeeded } from '../../controls/overlay.ts';
import { Hint, Section } from '../../controls/Section.tsx';
import { ifHosted } from './NoServer.tsx';
import { JoinDialog } from './JoinDialog.tsx';

/** The party in this browser sits down at the new table, and the first of them suggests its rules. */
async function startTable(): Promise<void> {
  const party = partyAndBench(store.state.getState()).filter(({ character }) => isInParty(character));
  if (!succeeded(await enterTable({ type: 'create', rules: party[0]?.character.rules ?? COMBINED }))) return;
  store.together(() => party.forEach(({ id }) => store.bringToTable(id)));
  go('#/party');
}

export function StartTableButton({ children }: { children: string }): ReactNode {
  const [starting, setStarting] = useState(false);
  const start = (): void => {
    setStarting(true);
    void ifHosted(startTable).finally(() => setStarting(false));
  };
  return (
    <Button look="ember" disabled={starting} onClick={start}>
      {children}
    </Button>
  );
}

/** The start screen's ways to a live table. */
export function PlayTogether(): ReactNode {
  const role = useCharacterStore((state) => state.membership?.role);
  return (
    <Section title="Play together">
      <div className="grid grid-cols-1 gap-2">
        <Hint>
          {role
            ? `This device is at a live table, as ${role === 'gm' ? 'its GM' : 'a player'}.`
            : 'At a live table, the GM sees every sheet as it changes.'}
        </Hint>
        <ButtonRow>
          {role ? (
            <Button onClick={() => go('#/party')}>Go to the table</Button>
          ) : (
            <StartTableButton>Run a table</StartTableButton>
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
