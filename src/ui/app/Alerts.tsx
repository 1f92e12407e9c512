import type { ReactNode } from 'react';
import { useDesk } from '../../store/store.ts';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { downloadEverything } from './download.ts';
import { FromLater } from './FromLater.tsx';
import { roster } from './parts.ts';
import { WithTables } from './WithTables.tsx';

/** Trouble with storage and news from a live table, shown on every screen. */
export function Alerts(): ReactNode {
  const unsaved = useDesk((state) => state.unsaved);
  const problems = useDesk((state) => state.problems);
  return (
    <div className="sticky bottom-0 z-10 max-h-[40dvh] overflow-y-auto">
      {unsaved && (
        <Banner text="Not saved: this browser’s storage is full or blocked. Keep this tab open and play on; Brink saves when it can.">
          <Button onClick={downloadEverything}>Download a copy</Button>
        </Banner>
      )}
      <WithTables>{({ TableNotices }) => <TableNotices />}</WithTables>
      {problems.length > 0 && (
        <FromLater part={roster}>
          {({ ProblemBanner }) => problems.map((problem) => <ProblemBanner key={problem.id} problem={problem} />)}
        </FromLater>
      )}
    </div>
  );
}
