import type { ReactNode } from 'react';
import { outcomeName } from '../../../rules/outcome.ts';
import { Dialog } from '../../controls/Dialog.tsx';
import { ActButton } from '../../pieces/ActButton.tsx';

/** For a table that reads two dice another way. */
export function OtherOutcome({ answers }: { answers: string }): ReactNode {
  return (
    <Dialog title="Set another outcome" actions={null}>
      <div className="grid grid-cols-2 gap-1.5 narrow:grid-cols-1">
        {([1, -1, 2, -2, 3, -3, 4, -4] as const).map((outcome) => (
          <ActButton
            key={outcome}
            look={outcome > 0 ? 'plain' : 'ember'}
            action={{ type: 'setOutcome', outcome, answers }}
          >
            {outcomeName(outcome)}
          </ActButton>
        ))}
      </div>
    </Dialog>
  );
}
