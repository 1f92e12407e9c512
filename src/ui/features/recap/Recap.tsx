import { useState, type ReactNode } from 'react';
import { recapOf, type RecapPart } from '../../../journal/recap.ts';
import { partyAndBench } from '../../../store/party.ts';
import { campaignOf, type StoreState } from '../../../store/state.ts';
import { store } from '../../../store/store.ts';
import { go } from '../../controls/address.ts';
import { Button } from '../../controls/Button.tsx';
import { CopyField } from '../../controls/CopyField.tsx';
import { Dialog, Done } from '../../controls/Dialog.tsx';
import { Hint } from '../../controls/Section.tsx';

export function recapNow(state: StoreState): RecapPart[] {
  return recapOf(
    partyAndBench(state).map(({ journal }) => journal),
    campaignOf(state)?.journal,
  );
}

export const EMPTY_RECAP = 'Nothing has been rolled or earned yet.';

export function Recap(): ReactNode {
  const [parts] = useState(() => recapNow(store.state.getState()));
  const text = parts.map(({ title, lines }) => [title, ...lines.map((line) => `- ${line}`)].join('\n')).join('\n\n');
  return (
    <Dialog
      title="Tonight’s recap"
      actions={
        <>
          <Button onClick={() => go('#/print/recap')}>Print the recap</Button>
          <Done />
        </>
      }
    >
      <Hint>{parts.length === 0 ? EMPTY_RECAP : 'Secret rolls, hidden foes and your notes are left out.'}</Hint>
      {parts.length > 0 && <CopyField label="Recap" rows={14} text={text} />}
    </Dialog>
  );
}
