import type { ReactNode } from 'react';
import { store, useCharacterStore } from '../../store/store.ts';
import { tableClient } from '../../store/table.ts';
import type { Address } from '../controls/address.ts';
import { Redirect } from '../controls/Redirect.tsx';
import { CardChoices } from '../features/cards/CardChoices.tsx';
import { CardEditor } from '../features/cards/CardEditor.tsx';
import { CardLibrary } from '../features/cards/CardLibrary.tsx';
import { DeathRoll } from '../features/death/DeathRoll.tsx';
import { LastTask } from '../features/death/LastTask.tsx';
import { Successor } from '../features/death/Successor.tsx';
import { setUpDevice } from '../features/device/setUpDevice.ts';
import { CountersEditor, StatsEditor, TagsEditor } from '../features/editing/ListEditors.tsx';
import { NoteEditor } from '../features/editing/NoteEditor.tsx';
import { Files } from '../features/files/Files.tsx';
import { acceptDropsAndPastes } from '../features/files/importing.tsx';
import { ProblemBanner } from '../features/files/ProblemBanner.tsx';
import { ShareDialog } from '../features/files/ShareDialog.tsx';
import { History } from '../features/play/History.tsx';
import { HouseRules } from '../features/houseRules/HouseRules.tsx';
import { RulesHelp } from '../features/houseRules/RulesHelp.tsx';
import { WhenPrinted } from '../features/paper/WhenPrinted.tsx';
import { AllyBoon } from '../features/play/AllyBoon.tsx';
import { CounterAmount, ExperienceAmount, HpAmount, StressAmount } from '../features/play/Amounts.tsx';
import { NewCondition } from '../features/play/NewCondition.tsx';
import { ResolveBreak } from '../features/play/ResolveBreak.tsx';
import { Roller } from '../features/rolls/Roller.tsx';
import { Settings } from '../features/settings/Settings.tsx';
import { PlayTogether } from '../features/table/PlayTogether.tsx';
import { TableNotices } from '../features/table/TableNotices.tsx';
import { characterNow } from '../pieces/context.ts';
import type { Dialogs } from '../pieces/dialogs.tsx';
import { PartyScreen } from '../screens/party/PartyScreen.tsx';
import { PrintScreen } from '../screens/print/PrintScreen.tsx';
import { ViewScreen } from '../screens/sheet/ViewScreen.tsx';
import { Roster } from '../screens/start/Roster.tsx';
import { EntryScreen } from '../screens/table/EntryScreen.tsx';
import { PlayerTable } from '../screens/table/PlayerTable.tsx';
import { homeAddress } from './home.ts';

// Everything but the start screen and the sheet. It is one download, fetched as soon as the first screen is drawn.

export const DIALOGS: Dialogs = {
  AllyBoon,
  CardChoices,
  CardEditor,
  CardLibrary,
  CounterAmount,
  CountersEditor,
  DeathRoll,
  ExperienceAmount,
  History,
  HouseRules,
  HpAmount,
  LastTask,
  NewCondition,
  NoteEditor,
  ResolveBreak,
  Roller,
  RulesHelp,
  Settings,
  ShareDialog,
  StatsEditor,
  StressAmount,
  Successor,
  TagsEditor,
};

export const ROSTER = <Roster />;

export const TABLES_AND_FILES = (
  <>
    <PlayTogether />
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
  const isPlayer = useCharacterStore(({ membership }) => membership?.role === 'player');
  switch (screen) {
    case 'party':
      return isPlayer ? <PlayerTable /> : <PartyScreen />;
    case 'print':
      return <PrintScreen key={detail} subject={detail} />;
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
  setUpDevice();
}
