import type { ReactNode } from 'react';
import { byId, Trauma } from '../../../rules/items.ts';
import { newTrauma } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Pips } from '../../controls/Icon.tsx';
import { Hint } from '../../controls/Section.tsx';
import { ActButton } from '../../pieces/ActButton.tsx';
import { useCharacter, useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openAbout } from '../../pieces/dialogs.tsx';
import { useQuestion } from '../../pieces/useQuestion.ts';

const TRAUMAS = ['Cold', 'Haunted', 'Obsessed', 'Paranoid', 'Reckless', 'Soft', 'Unstable', 'Vicious'];

function Naming({ trauma }: { trauma: Trauma | undefined }): ReactNode {
  const held = useField('traumas').map(({ name }) => name);
  useQuestion(trauma?.id);
  if (!trauma) return null;
  const { id } = trauma;
  return (
    <Dialog
      title="Name the trauma"
      actions={<ActButton action={{ type: 'remove', list: 'traumas', id }}>Erase it as a mistake</ActButton>}
    >
      <div className="tiles-28 gap-1.5">
        {TRAUMAS.filter((name) => !held.includes(name)).map((name) => (
          <ActButton key={name} action={{ type: 'nameTrauma', id, name }}>
            {name}
          </ActButton>
        ))}
      </div>
      <Hint>It can wait: play goes on meanwhile.</Hint>
    </Dialog>
  );
}

/** With no id, the one that waits for a name. */
export function NameTrauma({ traumaId }: { traumaId?: string }): ReactNode {
  return <Naming trauma={useCharacter((character) => byId(character.traumas, traumaId) ?? newTrauma(character))} />;
}

export function Traumas(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const traumas = useField('traumas');
  const most = useField('rules').traumas;
  return (
    <section aria-label="Traumas" className="flex min-h-11 flex-wrap items-center gap-1.5 px-1">
      <span className="text-soft">
        Trauma <b className="text-ink">{traumas.length}</b> of {most}
      </span>
      <span className="mr-1 [--color-gold:var(--color-blood)]">
        <Pips filled={traumas.length} of={most} />
      </span>
      {traumas.map((trauma) => (
        <Button
          key={trauma.id}
          disabled={readOnly}
          className="border-blood! font-serif text-blood"
          onClick={() => openAbout(id, <NameTrauma traumaId={trauma.id} />)}
        >
          {nameOf(trauma)}
        </Button>
      ))}
    </section>
  );
}
