import type { ReactNode } from 'react';
import { costInWords } from '../../../rules/cards.ts';
import type { CardDesign } from '../../../rules/items.ts';
import { LIBRARY } from '../../../rules/library.ts';
import { randomId } from '../../../store/random.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { closeDialog } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { CardFace } from '../../pieces/CardFace.tsx';
import { useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { editSheet } from '../../pieces/play.tsx';

export function LibraryCards({ verb, onPick }: { verb: string; onPick: (card: CardDesign) => void }): ReactNode {
  return (
    <div className="tiles-56 gap-2">
      {LIBRARY.map((card) => (
        <CardFace key={card.name} card={{ ...card, id: '' }}>
          <div className="flex flex-wrap items-center justify-between gap-2">
            <span className="font-semibold text-ember">{costInWords({ ...card, id: '' })}</span>
            <Button aria-label={`${verb} ${card.name}`} onClick={() => onPick({ ...card, id: randomId() })}>
              {verb}
            </Button>
          </div>
        </CardFace>
      ))}
    </div>
  );
}

export function CardLibrary(): ReactNode {
  const id = useSheetId();
  const write = (
    <Button look="solid" onClick={() => openFor(id, 'CardEditor')}>
      Write your own
    </Button>
  );
  return (
    <Dialog title="Add a feature card" actions={write}>
      <Hint>Every card can be edited once it is yours.</Hint>
      <LibraryCards verb="Add" onPick={(card) => editSheet(id, { type: 'saveCard', card }, closeDialog)} />
    </Dialog>
  );
}
