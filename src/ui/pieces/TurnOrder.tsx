import type { ReactNode } from 'react';

interface TurnOrderProps {
  round: number;
  order: { name: string; isNow: boolean; isHidden?: boolean }[];
}

function centre(chip: HTMLElement | null): void {
  const list = chip?.parentElement;
  if (chip && list) list.scrollLeft = chip.offsetLeft - (list.clientWidth - chip.clientWidth) / 2;
}

/** On a wide screen it is one line, which scrolls to whoever is up. */
export function TurnOrder({ round, order }: TurnOrderProps): ReactNode {
  return (
    <div className="flex min-w-0 grow basis-48 items-center gap-x-2 max-lg:order-last max-lg:basis-full max-sm:flex-wrap">
      <b className="shrink-0 text-xs tracking-wider text-soft uppercase">Round {round}</b>
      <ol
        tabIndex={0}
        aria-label="Turn order"
        className="relative flex min-w-0 gap-1 py-1 max-lg:flex-wrap lg:overflow-x-auto lg:[scrollbar-width:none]"
      >
        {order.map(({ name, isNow, isHidden }, index) => (
          <li
            key={index}
            ref={isNow ? centre : undefined}
            aria-current={isNow}
            className={`max-w-[min(10rem,100%)] shrink-0 truncate rounded-full border px-2.5 py-1.5 text-sm font-semibold ${isNow ? 'border-ember bg-ember text-card forced-colors:border-4' : 'border-line bg-card'} ${isHidden ? 'border-dashed border-edge! italic' : ''}`}
          >
            <bdi>{name}</bdi>
          </li>
        ))}
      </ol>
    </div>
  );
}
