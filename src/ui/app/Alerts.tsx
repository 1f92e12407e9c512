import type { ReactNode } from 'react';
import { useCharacterStore } from '../../store/store.ts';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { downloadEverything } from '../pieces/download.ts';

/** What every screen shows at its foot: that something isn't saved, and then whatever else needs saying. */
export function Alerts({ children }: { children: ReactNode }): ReactNode {
  const unsaved = useCharacterStore((state) => state.unsaved);
  return (
    <div className="sticky bottom-0 z-10 max-h-[40dvh] overflow-y-auto">
      {unsaved && (
        <Banner text="Not saved: this browser’s storage is full or blocked. Keep this tab open and play on; Brink saves when it can.">
          <Button onClick={downloadEverything}>Download a copy</Button>
        </Banner>
      )}
      {children}
    </div>
  );
}

export function NotDownloaded(): ReactNode {
  return (
    <Banner text="Part of Brink couldn’t be downloaded, so only the sheet works for now. Check the connection: Brink keeps trying.">
      <Button onClick={() => history.back()}>Go back</Button>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Banner>
  );
}
