import type { ReactNode } from 'react';
import type { WaitingRestore } from '../../../formats/messages.ts';
import { nameOf } from '../../../rules/words.ts';
import { useCharacterStore, useRole } from '../../../store/store.ts';
import { isConnected, useTable } from '../../../store/tableState.ts';
import { Banner } from '../../controls/Banner.tsx';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { closeDialog, openDialog } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { askTable } from './askTable.ts';

function Decision({ name, restore: { id, mark, differences } }: { name: string; restore: WaitingRestore }): ReactNode {
  const answer = (accepted: boolean): void => {
    if (askTable({ type: 'judgeRestore', id, mark, accepted })) closeDialog();
  };
  const actions = (
    <>
      <Button onClick={() => answer(false)}>Keep the table’s</Button>
      <Button look="solid" onClick={() => answer(true)}>
        Use the player’s
      </Button>
    </>
  );
  return (
    <Dialog title={`Which ${name} is right?`} actions={actions}>
      <p>The player’s device has done more without the table than History can show. Using its sheet changes:</p>
      <ul className="grid list-disc gap-1 pl-5 marker:text-ember">
        {differences.length === 0 && <li>Only the history.</li>}
        {differences.map(({ what, one, other }, index) => (
          <li key={index}>
            {what}: {one || 'none'} → {other || 'none'}
          </li>
        ))}
      </ul>
      <Hint>If you keep the table’s, the player’s stays on their device as a separate character.</Hint>
    </Dialog>
  );
}

function Waiting({ restore }: { restore: WaitingRestore }): ReactNode {
  const name = useCharacterStore(({ sheets }) => nameOf(sheets[restore.id]?.character));
  const isGm = useRole() === 'gm';
  if (!isGm)
    return (
      <Banner
        role="status"
        text={`${name} is far ahead of the table’s copy, and waits for the GM to accept. Play on: it is all kept here.`}
      />
    );
  return (
    <Banner role="status" text={`The player’s copy of ${name} is far ahead of the table’s.`}>
      <Button onClick={() => openDialog(<Decision name={name} restore={restore} />)}>Compare</Button>
    </Banner>
  );
}

/** Sheets that are too far ahead of the server's to merge. */
export function Restores(): ReactNode {
  const restores = useTable((table) => (isConnected(table) ? table.view?.restores : undefined));
  return restores?.map((restore) => <Waiting key={restore.id} restore={restore} />);
}
