import type { ReactNode } from 'react';
import { cardInWords } from '../../rules/cards.ts';
import type { CardDesign } from '../../rules/items.ts';
import { nameOf } from '../../rules/words.ts';

/** A card as it reads, with whatever can be done with it underneath. */
export function CardFace({ card, children }: { card: CardDesign; children: ReactNode }): ReactNode {
  return (
    <article className="relative flex flex-col rounded-xl border border-line bg-card p-3">
      <p className="text-xs tracking-widest text-soft uppercase">{card.source}</p>
      <h3 dir="auto" className="pr-8 text-left font-serif text-lg leading-snug font-bold">
        {nameOf(card)}
      </h3>
      <p className="grow pb-2.5 text-[0.9375rem] leading-snug whitespace-pre-line">{cardInWords(card)}</p>
      {children}
    </article>
  );
}
