import type { ReactNode } from 'react';
import { store, useCharacterStore, useRole } from '../../store/store.ts';
import { tableClient } from '../../store/table.ts';
import type { Address } from '../controls/address.ts';
import { Redirect } from '../controls/Redirect.tsx';
import { followWakePreference } from '../features/device/awake.ts';
import { keepStorage } from '../features/device/persistence.ts';
import { goOffline } from '../features/device/updates.ts';
import { Files } from '../features/files/Files.tsx';
import { acceptDropsAndPastes } from '../features/files/importing.tsx';
import { ProblemBanner } from '../features/files/ProblemBanner.tsx';
import { SavedRuleSets } from '../features/houseRules/SavedRuleSets.tsx';
import { WhenPrinted } from '../features/paper/WhenPrinted.tsx';
import { PlayTogether } from '../features/table/PlayTogether.tsx';
import { TableNotices } from '../features/table/TableNotices.tsx';
import { characterNow } from '../pieces/context.ts';
import { PartyScreen } from '../screens/party/PartyScreen.tsx';
import { PrintScreen } from '../screens/print/PrintScreen.tsx';
import { ViewScreen } from '../screens/sheet/ViewScreen.tsx';
import { ShowScreen } from '../screens/show/ShowScreen.tsx';
import { ReadyMade } from '../features/readyMade/ReadyMade.tsx';
import { Roster } from '../screens/start/Roster.tsx';
import { EntryScreen } from '../screens/table/EntryScreen.tsx';
import { PlayerTable } from '../screens/table/PlayerTable.tsx';
import { homeAddress } from './home.ts';

// Everything but the start screen and the sheet. It is one download, fetched as soon as the first screen is drawn.

export * as DIALOGS from './dialogs.ts';

export const ROSTER = <Roster />;

export const TABLES_AND_FILES = (
  <>
    <PlayTogether />
    <ReadyMade />
    <SavedRuleSets />
    <Files />
  </>
);

export function Banners(): ReactNode {
  const problems = useCharacterStore((state) => state.problems);
  return (
    <>
      <TableNotices />
      {problems.map((problem) => (
        <ProblemBanner key={problem.id} problem={problem} />
      ))}
    </>
  );
}

export function OtherScreen({ screen, detail }: Address): ReactNode {
  const isPlayer = useRole() === 'player';
  switch (screen) {
    case 'party':
      return isPlayer ? <PlayerTable /> : <PartyScreen />;
    case 'print':
      return <PrintScreen key={detail} subject={detail} />;
    case 'show':
      return <ShowScreen key={detail} showKey={detail} />;
    case 'view':
      return <ViewScreen key={detail} payload={detail} />;
    case 'join':
    case 'gm':
      return <EntryScreen key={detail} as={screen} secret={detail} />;
    default:
      return <Redirect to={homeAddress} />;
  }
}

/** Gives the browser's own Print command the paper sheet. */
export function PrintedSheet({ id }: { id: string }): ReactNode {
  return <WhenPrinted characters={() => [characterNow(id)]} notes />;
}

export function start(): void {
  store.loadAll();
  tableClient.start();
  acceptDropsAndPastes();
  // Browsers offer these three on https and localhost only. On plain http each does nothing.
  goOffline();
  keepStorage();
  followWakePreference();
}
