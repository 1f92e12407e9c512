import { type ReactNode, useEffect } from 'react';
import { desk } from '../../store/store.ts';
import { Overlays } from '../controls/Overlays.tsx';
import { SheetScreen } from '../sheet/SheetScreen.tsx';
import { StartScreen } from '../start/StartScreen.tsx';
import { useAddress } from './address.ts';
import { CrashGuard } from './CrashGuard.tsx';
import { homeAddress } from './home.ts';
import { fetchTheRest } from './parts.ts';
import { Redirect } from './Redirect.tsx';

const CATCH_UP_AFTER_MS = 1000;

function CurrentScreen(): ReactNode {
  const { screen, detail } = useAddress();
  switch (screen) {
    case 'sheet':
      return <SheetScreen key={detail} id={detail} />;
    case 'characters':
      return <StartScreen />;
    default:
      return <Redirect to={homeAddress} />;
  }
}

export function App(): ReactNode {
  useEffect(() => {
    const timer = setTimeout(() => {
      fetchTheRest();
      desk.shelf.all();
    }, CATCH_UP_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <CrashGuard>
      <CurrentScreen />
      <Overlays />
    </CrashGuard>
  );
}
