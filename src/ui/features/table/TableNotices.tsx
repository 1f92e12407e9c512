import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { callInWords } from '../../../rules/calls.ts';
import { latestRequest } from '../../../rules/requests.ts';
import { isInParty } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import { partyAndBench } from '../../../store/party.ts';
import type { Sheet } from '../../../store/state.ts';
import { store, useCharacterStore, useRole } from '../../../store/store.ts';
import { useTable } from '../../../store/tableState.ts';
import { goToSheet, useAddress } from '../../controls/address.ts';
import { Banner } from '../../controls/Banner.tsx';
import { Button } from '../../controls/Button.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { useOutOfView } from '../../pieces/inView.ts';
import { reloadLatest } from '../device/updates.ts';
import { Claims } from './Claims.tsx';
import { StartTableButton } from './PlayTogether.tsx';
import { JoinDialog } from './JoinDialog.tsx';
import { NotSeated } from './NotSeated.tsx';
import { Restores } from './Restores.tsx';
import { RulesOffer } from './RulesOffer.tsx';

const SAFE = 'Your characters are safe on this device.';

/** The server has no record of this device, so the way on is a table that it does know. */
function Forgotten(): ReactNode {
  const isGm = useRole() === 'gm';
  const cause = isGm ? 'The server no longer has this table.' : 'This table is gone, or the GM removed you.';
  return (
    <Banner text={`${cause} ${SAFE}`}>
      <Button onClick={() => store.setMembership(undefined)}>Leave the table</Button>
      {isGm ? (
        <StartTableButton>Start a new table</StartTableButton>
      ) : (
        <Button look="ember" onClick={() => openDialog(<JoinDialog />)}>
          Join a table
        </Button>
      )}
    </Banner>
  );
}

function Trouble(): ReactNode {
  const refusal = useTable((state) => state.connection.refusal);
  if (!refusal) return null;
  if (refusal.kind === 'unknown') return <Forgotten />;
  return (
    <Banner text={`${refusal.refused} ${SAFE}`}>
      {refusal.kind === 'version' && <Button onClick={() => void reloadLatest()}>Reload</Button>}
    </Banner>
  );
}

function LatestNotice(): ReactNode {
  const notice = useTable((state) => state.notice);
  return (
    notice && (
      <Banner text={notice}>
        <Button onClick={() => useTable.setState({ notice: undefined })}>OK</Button>
      </Banner>
    )
  );
}

function Handed({ inView }: { inView: string }): ReactNode {
  const id = useTable((state) => state.handed);
  const name = useCharacterStore(({ sheets }) =>
    id !== undefined && store.isSeated(id) ? nameOf(sheets[id]?.character, 'A new character') : undefined,
  );
  if (id === undefined || name === undefined) return null;
  const dismiss = (): void => useTable.setState({ handed: undefined });
  const open = (): void => {
    dismiss();
    goToSheet(id);
  };
  return (
    <Banner role="status" text={`${name} is yours to play.`}>
      <Button onClick={dismiss}>{id === inView ? 'OK' : 'Later'}</Button>
      {id !== inView && (
        <Button look="solid" onClick={open}>
          Open the sheet
        </Button>
      )}
    </Banner>
  );
}

/** What waits for the GM on this sheet, and the dialog that answers it. */
function promptFor({ character }: Sheet): [words: string, dialog: 'LastTask' | 'ResolveBreak'] | undefined {
  if (!isInParty(character)) return undefined;
  if (latestRequest(character, 'lastTask')) return ['offers a last task', 'LastTask'];
  return character.stressBreak ? ['has a Stress Break', 'ResolveBreak'] : undefined;
}

/** What waits for the GM on sheets and cards that aren't in view. */
function GmPrompts({ isInView }: { isInView: (id: string) => boolean }): ReactNode {
  const waiting = useCharacterStore(
    useShallow((state) => partyAndBench(state).filter((sheet) => !isInView(sheet.id) && promptFor(sheet))),
  );
  return waiting.map((sheet) => {
    const [words, dialog = 'LastTask'] = promptFor(sheet) ?? [];
    return (
      <Banner key={sheet.id} role="status" text={`${nameOf(sheet.character)} ${words}.`}>
        <Button onClick={() => openFor(sheet.id, dialog)}>Answer</Button>
      </Banner>
    );
  });
}

/** The GM is waiting, so a called check or death roll follows the player off their sheet. */
function PlayerPrompts({ inView }: { inView: string }): ReactNode {
  const called = useCharacterStore(
    useShallow(({ sheets, membership }) =>
      (membership?.seats ?? [])
        .flatMap((id) => sheets[id] ?? [])
        .filter(
          ({ id, character }) =>
            id !== inView &&
            isInParty(character) &&
            (latestRequest(character, 'deathRoll') ?? latestRequest(character, 'call')),
        ),
    ),
  );
  return called.map(({ id, character }) => {
    const call = latestRequest(character, 'call');
    return (
      <Banner
        key={id}
        role="status"
        text={`The GM calls for ${call ? callInWords(call) : 'a death roll'} for ${nameOf(character)}.`}
      >
        <Button onClick={() => (call ? goToSheet(id) : openFor(id, 'DeathRoll'))}>Answer</Button>
      </Banner>
    );
  });
}

/** Whatever the table has to say, on every screen. */
export function TableNotices(): ReactNode {
  const role = useRole();
  const { screen, detail } = useAddress();
  const outOfView = useOutOfView(({ ids }) => ids);
  return (
    <>
      {screen !== 'join' && screen !== 'gm' && <Trouble />}
      <LatestNotice />
      <Handed inView={detail} />
      {role === 'gm' && <Claims />}
      {role !== 'player' && screen === 'party' && <GmPrompts isInView={(id) => !outOfView.includes(id)} />}
      {role === 'gm' && screen !== 'party' && <GmPrompts isInView={(id) => id === detail} />}
      {role === 'player' && <PlayerPrompts inView={detail} />}
      <Restores />
      {screen === 'sheet' && <NotSeated id={detail} />}
      {screen === 'sheet' && <RulesOffer id={detail} />}
    </>
  );
}
