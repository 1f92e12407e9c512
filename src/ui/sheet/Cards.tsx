import { memo, type ReactNode } from 'react';
import { allows } from '../../rules/apply.ts';
import { costInWords, trialUse, warningFor, worksByItself } from '../../rules/cards.ts';
import type { Character } from '../../rules/character.ts';
import type { Card } from '../../rules/items.ts';
import { nameOf } from '../../rules/notation.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { Hint, Section } from '../controls/Section.tsx';
import { CardFace } from './CardFace.tsx';
import { useCharacter, useReadOnly, useSheetId } from './context.ts';
import { Few } from './Few.tsx';
import { openFor, playCard } from './play.tsx';
import { EditButton } from './Tile.tsx';

/** The cost, with what it would do to the character right now. */
export function priceOf(character: Character, card: Card): string {
  const warning = card.stressCost === null ? '' : warningFor(character, card, card.stressCost);
  const repeatsCost = warning === `costs ${card.hpCost} HP`;
  return warning && !repeatsCost ? `${costInWords(card)}: ${warning}` : costInWords(card);
}

function UseButton({ card }: { card: Card }): ReactNode {
  const id = useSheetId();
  // One string, so that the card renders again only when its button reads differently.
  const price = useCharacter((character) => (allows(character, trialUse(card)) ? priceOf(character, card) : ''));
  const label = price || (card.used ? `Used this ${card.limit}` : costInWords(card));
  return (
    <Button
      look={price ? 'ember' : 'barred'}
      aria-label={`Use ${nameOf(card)}: ${label}`}
      className={`text-[0.9375rem] ${price && "before:content-['Use:']"}`}
      onClick={() => playCard(id, card)}
    >
      {label}
    </Button>
  );
}

const HeldCard = memo(function HeldCard({ card }: { card: Card }): ReactNode {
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
          onClick={() => openFor(id, (dialogs) => <dialogs.CardEditor cardId={card.id} />)}
        />
      )}
    </CardFace>
  );
});

export function Cards(): ReactNode {
  const cards = useCharacter((character) => character.cards);
  const add = (
    <EditButton label="Add a card" dialog={(dialogs) => <dialogs.CardLibrary />}>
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
