import { type ReactNode } from 'react';
import { allows } from '../../../rules/apply.ts';
import { costInWords, trialUse, worksByItself } from '../../../rules/cards.ts';
import type { Card } from '../../../rules/items.ts';
import { nameOf } from '../../../rules/words.ts';
import { Button, IconButton } from '../../controls/Button.tsx';
import { Hint, Section } from '../../controls/Section.tsx';
import { CardFace } from '../../pieces/CardFace.tsx';
import { useCharacter, useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { Few } from '../../controls/Few.tsx';
import { playCard } from '../../pieces/play.tsx';
import { EditButton } from './Tile.tsx';

function UseButton({ card }: { card: Card }): ReactNode {
  const id = useSheetId();
  const usable = useCharacter((character) => allows(character, trialUse(character, card)));
  const spent = card.used && !usable;
  const label = spent ? `Used this ${card.limit}` : costInWords(card);
  return (
    <Button
      look={usable ? 'ember' : 'barred'}
      aria-label={`Use ${nameOf(card)}: ${label}`}
      className={`text-[0.9375rem] font-semibold ${spent ? '' : "before:content-['Use:']"}`}
      onClick={() => playCard(id, card)}
    >
      {label}
    </Button>
  );
}

function HeldCard({ card }: { card: Card }): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  return (
    <CardFace card={card}>
      {readOnly || worksByItself(card) ? (
        <Hint>{costInWords(card) + (card.used ? ', used' : '')}</Hint>
      ) : (
        <UseButton card={card} />
      )}
      {!readOnly && (
        <IconButton
          icon="edit"
          label={`Edit ${nameOf(card)}`}
          look="quiet"
          className="absolute top-1 right-1"
          onClick={() => openFor(id, 'CardEditor', { cardId: card.id })}
        />
      )}
    </CardFace>
  );
}

export function Cards(): ReactNode {
  const id = useSheetId();
  const cards = useField('cards');
  const add = (
    <EditButton label="Add a card" onClick={() => openFor(id, 'CardLibrary')}>
      Add
    </EditButton>
  );
  return (
    <Section title="Feature cards" aside={add}>
      {cards.length === 0 && (
        <Hint>Powers that you pay for in stress. Take one from the library, or write your own.</Hint>
      )}
      <div className="tiles-52 gap-2">
        <Few items={cards} most={18} what="cards">
          {(shown) => shown.map((card) => <HeldCard key={card.id} card={card} />)}
        </Few>
      </div>
    </Section>
  );
}
