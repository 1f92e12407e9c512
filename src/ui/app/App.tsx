import { type ReactNode, useEffect } from 'react';
import { Overlays } from '../controls/Overlays.tsx';
import { SheetScreen } from '../sheet/SheetScreen.tsx';
import { StartScreen } from '../start/StartScreen.tsx';
import { useAddress } from './address.ts';
import { catchUpSoon } from './catchUp.ts';
import { CrashGuard } from './CrashGuard.tsx';
import { FromLater } from './FromLater.tsx';
import { homeAddress } from './home.ts';
import { paper, party, sharing, tables } from './parts.ts';
import { Redirect } from './Redirect.tsx';

function CurrentScreen(): ReactNode {
  const { screen, detail } = useAddress();
  switch (screen) {
    case 'sheet':
      return <SheetScreen key={detail} id={detail} />;
    case 'characters':
      return <StartScreen />;
    case 'party':
      return <FromLater part={party}>{({ PartyScreen }) => <PartyScreen />}</FromLater>;
    case 'print':
      return <FromLater part={paper}>{({ PrintScreen }) => <PrintScreen key={detail} subject={detail} />}</FromLater>;
    case 'view':
      return <FromLater part={sharing}>{({ ViewScreen }) => <ViewScreen key={detail} payload={detail} />}</FromLater>;
    case 'join':
    case 'gm':
      return (
        <FromLater part={tables}>
          {({ EntryScreen }) => <EntryScreen key={detail} as={screen} secret={detail} />}
        </FromLater>
      );
    default:
      return <Redirect to={homeAddress} />;
  }
}

export function App(): ReactNode {
  useEffect(() => catchUpSoon(), []);

  return (
    <CrashGuard>
      <CurrentScreen />
      <Overlays />
    </CrashGuard>
  );
}
