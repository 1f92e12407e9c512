import type { ReactNode } from 'react';
import { allows } from '../../../rules/apply.ts';
import { costInWords, trialUse, worksByItself } from '../../../rules/cards.ts';
import { Card } from '../../../rules/items.ts';
import { activeCards } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import { Few } from '../../controls/Few.tsx';
import { CardFace, Cost } from '../../pieces/CardFace.tsx';
import { useCharacter, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { playCard } from '../../pieces/play.tsx';
import { ItemGroup } from './Tile.tsx';

function HeldCard({ card }: { card: Card }): ReactNode {
  const id = useSheetId();
  const isPlayed = !useReadOnly() && !worksByItself(card);
  const usable = useCharacter((character) => isPlayed && allows(character, trialUse(character, card)));
  const cost = useCharacter((character) => costInWords(card, character));
  const spent = card.used && !usable;
  const label = spent ? `Used this ${card.limit}` : cost;
  const isStressAlone = Boolean(card.stressCost) && card.hpCost === 0 && !card.counter;
  const badge = <Cost words={spent ? 'Used' : isStressAlone ? String(card.stressCost) : cost} barred={!usable} />;
  const use = (
    <button
      type="button"
      aria-label={`Use ${nameOf(card)}: ${label}`}
      className="grid min-h-11 min-w-11 place-items-center rounded-xl after:absolute after:inset-0 active:after:bg-ink/10"
      onClick={() => playCard(id, card)}
    >
      {badge}
    </button>
  );
  return <CardFace card={card} cost={isPlayed ? use : badge} />;
}

export function Cards(): ReactNode {
  const cards = useCharacter(activeCards);
  return (
    <ItemGroup
      label="Feature cards"
      className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,9.25rem),1fr))] gap-2 *:only-of-type:max-w-80"
    >
      {cards.length > 0 && (
        <Few items={cards} most={12} what="cards">
          {(shown) => shown.map((card) => <HeldCard key={card.id} card={card} />)}
        </Few>
      )}
    </ItemGroup>
  );
}
