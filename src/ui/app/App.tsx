import type { ReactNode } from 'react';
import { useAddress } from '../controls/address.ts';
import { Overlays } from '../controls/Overlays.tsx';
import { DialogsContext } from '../pieces/dialogs.tsx';
import { AlertsContext } from '../pieces/Screen.tsx';
import { SheetScreen } from '../screens/sheet/SheetScreen.tsx';
import { StartScreen } from '../screens/start/StartScreen.tsx';
import { Alerts, NotDownloaded } from './Alerts.tsx';
import { CrashGuard } from './CrashGuard.tsx';
import { type Later, useLater } from './useLater.ts';

function CurrentScreen({ later, hasFailed }: { later?: Later; hasFailed?: boolean }): ReactNode {
  const { screen, detail } = useAddress();
  if (screen === 'characters') return <StartScreen roster={later?.ROSTER} tablesAndFiles={later?.TABLES_AND_FILES} />;
  if (screen !== 'sheet')
    return later ? <later.OtherScreen screen={screen} detail={detail} /> : hasFailed && <NotDownloaded />;
  return (
    <>
      <SheetScreen key={detail} id={detail} />
      {later && <later.PrintedSheet id={detail} />}
    </>
  );
}

/** The app, with as much of it as has been downloaded. */
export function Shell({ later, hasFailed }: { later?: Later; hasFailed?: boolean }): ReactNode {
  const alerts = <Alerts>{later ? <later.Banners /> : hasFailed && <NotDownloaded />}</Alerts>;
  return (
    <CrashGuard>
      <DialogsContext value={later?.DIALOGS}>
        <AlertsContext value={alerts}>
          <CurrentScreen later={later} hasFailed={hasFailed} />
          <Overlays />
        </AlertsContext>
      </DialogsContext>
    </CrashGuard>
  );
}

export function App(): ReactNode {
  return <Shell {...useLater()} />;
}
