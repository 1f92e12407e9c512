import type { ReactNode } from 'react';
import { costInWords } from '../../../rules/cards.ts';
import { CardDesign } from '../../../rules/items.ts';
import { libraryFor, type CardTemplate } from '../../../rules/library.ts';
import { refuse } from '../../../rules/refusal.ts';
import { randomId } from '../../../store/random.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog, Done } from '../../controls/Dialog.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { CardFace, Cost } from '../../pieces/CardFace.tsx';
import { useField, useSheetId } from '../../pieces/context.ts';
import { openAbout } from '../../pieces/dialogs.tsx';
import { editSheet } from '../../pieces/play.tsx';
import { CardEditor } from './CardEditor.tsx';

interface LibraryProps {
  cards: CardTemplate[];
  verb: string;
  /** The names of cards that have been taken already. */
  held?: string[];
  onPick: (card: CardDesign) => void;
}

export function LibraryCards({ cards, verb, held = [], onPick }: LibraryProps): ReactNode {
  return (
    <div className="tiles-56 gap-2">
      {cards.map((template) => {
        const card = { ...template, id: '' };
        const isHeld = held.includes(card.name);
        return (
          <CardFace key={card.name} card={card} cost={<Cost words={costInWords(card)} />}>
            <Button
              look={isHeld ? 'barred' : 'plain'}
              aria-label={`${isHeld ? 'Held:' : verb} ${card.name}`}
              className="mt-2 mr-1.5"
              onClick={() =>
                isHeld
                  ? succeeded(refuse(`${card.name} is already on this sheet.`))
                  : onPick({ ...card, id: randomId() })
              }
            >
              {isHeld ? 'Held' : verb}
            </Button>
          </CardFace>
        );
      })}
    </div>
  );
}

/** It stays open, so that several cards can be taken. */
export function CardLibrary(): ReactNode {
  const id = useSheetId();
  const [rules, cards] = [useField('rules'), useField('cards')];
  const actions = (
    <>
      <Button onClick={() => openAbout(id, <CardEditor />)}>Write your own</Button>
      <Done />
    </>
  );
  return (
    <Dialog title="Add a feature card" actions={actions}>
      <Hint>Every card can be edited once it is yours.</Hint>
      <LibraryCards
        cards={libraryFor(rules)}
        verb="Add"
        held={cards.map(({ name }) => name)}
        onPick={(card) => editSheet(id, { type: 'saveCard', card })}
      />
    </Dialog>
  );
}
