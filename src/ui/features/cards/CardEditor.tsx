import { type ReactNode, useState } from 'react';
import { byId, type CardDesign } from '../../../rules/items.ts';
import { BLANK_CARD } from '../../../rules/library.ts';
import { randomId } from '../../../store/random.ts';
import { useDraftFields } from '../../pieces/useDraft.ts';
import { useCharacter, useField, useSheetId } from '../../pieces/context.ts';
import { CardForm } from './CardForm.tsx';
import { ItemDialog } from '../editing/ItemDialog.tsx';

export function CardEditor({ cardId }: { cardId?: string }): ReactNode {
  const [id] = useState(() => cardId ?? randomId());
  const held = useCharacter((character) => byId(character.cards, id));
  // Typing brings back a card that another screen has removed meanwhile.
  const [opened] = useState<CardDesign>(held ?? { ...BLANK_CARD, id });
  const draft = useDraftFields<CardDesign>(useSheetId(), held ?? opened, (changes, was) =>
    held ? { type: 'editCard', id, changes } : { type: 'saveCard', card: { ...was, ...changes } },
  );
  return (
    <ItemDialog
      title={cardId ? 'Edit card' : 'New card'}
      list="cards"
      itemId={id}
      error={draft.error}
      action={draft.action}
    >
      <CardForm
        card={draft.value}
        holder={{ rules: useField('rules'), counters: useField('counters') }}
        onChange={draft.change}
      />
    </ItemDialog>
  );
}
