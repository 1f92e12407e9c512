import { type ReactNode, useState } from 'react';
import { fileNameFor } from '../../formats/file.ts';
import type { Problem } from '../../storage/problems.ts';
import { desk, useDesk } from '../../store/store.ts';
import { Banner } from '../controls/Banner.tsx';
import { Button } from '../controls/Button.tsx';
import { askFirst } from '../controls/Confirm.tsx';
import { download, downloadEverything } from './download.ts';
import { WithTables } from './WithTables.tsx';

function describe({ name, newer, opens, cause }: Problem): string {
  const who = name ?? 'A saved character';
  if (newer) return `${who} can’t be opened. ${cause} Update Brink, then reload. The data is untouched.`;
  return `${opens ? `Part of the saved data for ${name ?? 'a character'}` : who} is damaged. ${cause} The data is untouched.`;
}

function ProblemBanner({ problem }: { problem: Problem }): ReactNode {
  const [hidden, setHidden] = useState(false);
  if (hidden) return null;
  const { id } = problem;
  const discard = (): void =>
    askFirst({
      title: 'Discard the damaged data?',
      body: 'This can’t be undone. Download it first if there is any chance that you will want it.',
      yes: 'Discard for good',
      onYes: () => desk.shelf.discardUnreadable(id),
    });
  return (
    <Banner text={describe(problem)}>
      <Button
        onClick={() => download(fileNameFor(`Raw data ${id}`), JSON.stringify(desk.shelf.rawData(id), undefined, 2))}
      >
        Download raw data
      </Button>
      {!problem.newer && <Button onClick={discard}>Discard</Button>}
      <Button onClick={() => setHidden(true)}>Hide</Button>
    </Banner>
  );
}

/** Trouble with storage and news from a live table, shown on every screen. */
export function Alerts(): ReactNode {
  const unsaved = useDesk((state) => state.unsaved);
  const problems = useDesk((state) => state.problems);
  return (
    <div className="max-h-[40dvh] overflow-y-auto">
      {unsaved && (
        <Banner text="Not saved: this browser’s storage is full or blocked. Keep this tab open and play on; Brink saves when it can.">
          <Button onClick={downloadEverything}>Download a copy</Button>
        </Banner>
      )}
      <WithTables>{({ TableNotices }) => <TableNotices />}</WithTables>
      {problems.map((problem) => (
        <ProblemBanner key={problem.id} problem={problem} />
      ))}
    </div>
  );
}
