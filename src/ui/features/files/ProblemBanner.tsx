import { type ReactNode, useState } from 'react';
import { fileNameFor } from '../../../formats/file.ts';
import type { Problem } from '../../../store/problems.ts';
import { discardDamaged, rawDataOf } from '../../../store/removing.ts';
import { store } from '../../../store/store.ts';
import { download } from '../../pieces/download.ts';
import { Banner } from '../../controls/Banner.tsx';
import { Button } from '../../controls/Button.tsx';
import { askFirst } from '../../controls/Confirm.tsx';
import { reloadLatest } from '../device/updates.ts';

function describe({ name, newer, opens, cause }: Problem): string {
  const who = name ?? 'A saved character';
  if (newer) return `${who} can’t be opened. ${cause} Update Brink, then reload. The data is untouched.`;
  return `${opens ? `Part of the saved data for ${name ?? 'a character'}` : who} is damaged. ${cause} The data is untouched.`;
}

/** Names what is wrong with a character's stored data, and hands that data over untouched. */
export function ProblemBanner({ problem }: { problem: Problem }): ReactNode {
  const [hidden, setHidden] = useState(false);
  if (hidden) return null;
  const { id } = problem;
  const discard = (): void =>
    askFirst({
      title: 'Discard the damaged data?',
      body: 'This can’t be undone. Download it first if there is any chance that you will want it.',
      yes: 'Discard for good',
      onYes: () => discardDamaged(store, id),
    });
  return (
    <Banner text={describe(problem)}>
      <Button onClick={() => download(fileNameFor(`Raw data ${id}`), rawDataOf(store, id))}>Download raw data</Button>
      {problem.newer ? (
        <Button onClick={() => void reloadLatest()}>Reload</Button>
      ) : (
        <Button onClick={discard}>Discard</Button>
      )}
      <Button onClick={() => setHidden(true)}>Hide</Button>
    </Banner>
  );
}
