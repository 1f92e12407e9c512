import type { ReactNode } from 'react';
import { marksInWords, Summary } from '../../../journal/summary.ts';
import { nameOf } from '../../../rules/words.ts';
import { help } from '../../../store/gestures.ts';
import { store } from '../../../store/store.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { useSheetId } from '../../pieces/context.ts';
import { useTeammates } from '../../pieces/teammates.ts';

export function AllyBoon(): ReactNode {
  const id = useSheetId();

  const teammates = useTeammates(id).filter(({ exhausted }) => exhausted !== null);

  function give(ally: Summary, tag?: { id: string; name: string }): void {
    const change = { type: 'giveBoon', ally: { id: ally.id, name: ally.name }, tagName: tag && nameOf(tag) } as const;
    if (succeeded(help(store, id, change))) closeDialog();
  }

  return (
    <Dialog title="A boon for an ally" actions={null}>
      <Hint>
        {teammates.length > 0
          ? 'One boon recovers 1 stress; two recover a tag.'
          : 'No allies yet. Other living characters whose rules have boons appear here, from this browser or your table.'}
      </Hint>
      {teammates.map((ally) => (
        <div key={ally.id} className="stack gap-2 rounded-2xl border border-line p-3">
          <p>
            <bdi className="mr-1.5 font-serif text-lg font-bold">{ally.name}</bdi>{' '}
            <span className="inline-block text-soft">{[marksInWords(ally), ...ally.status].join(' · ')}</span>
          </p>
          <ButtonRow>
            <Button look="solid" aria-label={`${ally.name}: recover 1 stress`} onClick={() => give(ally)}>
              Recover 1 stress
            </Button>
            {ally.exhausted?.map((tag) => (
              <Button key={tag.id} aria-label={`${ally.name}: recover ${nameOf(tag)}`} onClick={() => give(ally, tag)}>
                Recover {nameOf(tag)}
              </Button>
            ))}
          </ButtonRow>
        </div>
      ))}
    </Dialog>
  );
}
