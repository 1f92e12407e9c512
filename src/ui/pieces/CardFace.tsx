import type { ReactNode } from 'react';
import { cardInWords } from '../../rules/cards.ts';
import { CardDesign } from '../../rules/items.ts';
import { Look } from '../../rules/look.ts';
import { nameOf } from '../../rules/words.ts';

const SOURCE_COLOURS: Record<CardDesign['source'], Look['colour']> = {
  Domain: 'rust',
  Species: 'moss',
  Background: 'plum',
  Other: 'slate',
};

interface CardFaceProps {
  card: CardDesign;
  /** Sits at the top right. */
  cost: ReactNode;
  children?: ReactNode;
}

/** A card as it reads, with whatever can be done with it underneath. */
export function CardFace({ card, cost, children }: CardFaceProps): ReactNode {
  return (
    <article
      data-colour={SOURCE_COLOURS[card.source]}
      className="relative flex flex-col rounded-xl border border-t-[5px] border-line border-t-(--own) bg-card pr-1 pb-2 pl-2.5"
    >
      <div className="flex flex-wrap items-center justify-end">
        <div className="min-w-min grow basis-0 pt-1 wrap-break-word narrow:min-w-0 narrow:basis-full">
          <p className="text-[0.625rem] leading-3 font-bold tracking-wider text-(--own) uppercase">{card.source}</p>
          <h3 dir="auto" className="max-w-44 text-left font-serif leading-tight font-bold narrow:max-w-none">
            {nameOf(card)}
          </h3>
        </div>
        {cost}
      </div>
      <p className="grow pr-1.5 text-sm leading-tight whitespace-pre-line text-soft">{cardInWords(card)}</p>
      {children}
    </article>
  );
}

/** A cost in stress alone is a marked bubble with its number. */
export function Cost({ words, barred = false }: { words: string; barred?: boolean }): ReactNode {
  return (
    <span
      className={`m-1 grid min-h-8 min-w-8 place-items-center rounded-2xl border px-2 text-sm leading-none font-bold ${barred ? 'border-dashed border-edge text-soft' : 'border-ember bg-ember text-card'}`}
    >
      {words}
    </span>
  );
}
