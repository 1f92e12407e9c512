import { type ReactNode, useState } from 'react';
import { byId, type CardDesign } from '../../../rules/items.ts';
import { BLANK_CARD } from '../../../rules/library.ts';
import { randomId } from '../../../store/random.ts';
import { useDraft } from '../../controls/useDraft.ts';
import { useCharacter, useSheetId } from '../context.ts';
import { CardForm } from './CardForm.tsx';
import { ItemDialog } from './ItemDialog.tsx';

export function CardEditor({ cardId }: { cardId?: string }): ReactNode {
  const [id] = useState(() => cardId ?? randomId());
  const { used: _, ...saved } = useCharacter((character) => byId(character.cards, id)) ?? {
    ...BLANK_CARD,
    id,
    used: false,
  };
  const draft = useDraft<CardDesign>(useSheetId(), saved, (card) => ({ type: 'saveCard', card }));
  return (
    <ItemDialog title={cardId ? 'Edit card' : 'New card'} list="cards" itemId={id} error={draft.error}>
      <CardForm card={draft.value} onChange={draft.change} />
    </ItemDialog>
  );
}
