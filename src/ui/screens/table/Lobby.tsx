import { type ReactNode, useState } from 'react';
import type { TableView } from '../../../formats/messages.ts';
import { ruleSetName } from '../../../rules/settings.ts';
import { isFinishedMood, isLiving } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import { startCharacter } from '../../../store/seating.ts';
import { inPartyOrder } from '../../../store/state.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { playerIsLive, summariesOf, useTable } from '../../../store/tableState.ts';
import { goToSheet } from '../../controls/address.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Hint, Section } from '../../controls/Section.tsx';
import { openImport } from '../../features/files/importing.tsx';
import { ReadyMade } from '../../features/readyMade/ReadyMade.tsx';
import { askTable } from '../../features/table/askTable.ts';

const NAME_TILE = 'min-h-16! font-serif text-xl!';

function sitDown(id: string): void {
  store.bringToTable(id);
  goToSheet(id);
}

/** A player's ways to a character: take one who is at the table, bring one, or make one. */
export function Lobby({ view }: { view: TableView }): ReactNode {
  const table = useTable();
  const { sheets, membership } = useCharacterStore();
  const seats = membership?.seats ?? [];
  const atTable = summariesOf(table)
    .filter(({ id }) => !seats.includes(id))
    .toSorted((one, other) => Number(isFinishedMood(one.mood)) - Number(isFinishedMood(other.mood)));
  const onDevice = inPartyOrder(sheets).filter(
    ({ id, character }) => isLiving(character) && !seats.includes(id) && !(id in view.owners),
  );
  const asked = atTable.find(({ id }) => view.claims.some((claim) => claim.id === id));
  // On a first night everyone here is somebody else's, and a newcomer should see their own choices first.
  // It is decided once, so that nothing moves under a finger as the others sit down.
  const [anyFree] = useState(() => atTable.some(({ id }) => !playerIsLive(table, id)));
  const claimable = atTable.length > 0 && (
    <Section title={anyFree ? 'Tap your name' : 'Already at this table?'}>
      <div className="stack gap-2">
        <Hint>
          {anyFree
            ? 'The GM approves, and the sheet opens here.'
            : 'Tap your name, and the GM can move your sheet here.'}
        </Hint>
        <div className="tiles-56 gap-2">
          {atTable.map(({ id, name, mood }) => (
            <Button
              key={id}
              look={id === asked?.id ? 'solid' : playerIsLive(table, id) ? 'barred' : 'plain'}
              className={NAME_TILE}
              onClick={() => askTable({ type: 'claim', id })}
            >
              {name}
              {isFinishedMood(mood) && ` (${mood})`}
            </Button>
          ))}
        </div>
        <ButtonRow className="justify-between">
          <p role="status" className="font-semibold text-ember empty:hidden">
            {asked && `Waiting for the GM to give you ${asked.name}…`}
          </p>
          {asked && <Button onClick={() => askTable({ type: 'withdrawClaim' })}>Withdraw the request</Button>}
        </ButtonRow>
      </div>
    </Section>
  );
  return (
    <>
      {anyFree && claimable}
      {onDevice.length > 0 && (
        <Section title="Bring one from this device">
          <div className="tiles-56 gap-2">
            {onDevice.map(({ id, character }) => (
              <Button key={id} className={NAME_TILE} onClick={() => sitDown(id)}>
                Bring {nameOf(character)}
              </Button>
            ))}
          </div>
        </Section>
      )}
      <Section title="Start afresh">
        <div className="stack gap-2">
          <Hint>
            This table plays by {ruleSetName(view.rules)}. The GM sees the whole sheet, and can also hand you a
            character.
          </Hint>
          <ButtonRow>
            <Button look="solid" onClick={() => goToSheet(startCharacter(store, view.rules))}>
              New character
            </Button>
            <Button onClick={() => openImport()}>Import a file</Button>
          </ButtonRow>
        </div>
      </Section>
      <ReadyMade />
      {!anyFree && claimable}
    </>
  );
}
