import type { ReactNode } from 'react';
import { whoseTurn, type ShownScene } from '../../../journal/shownScene.ts';
import { useShownScene } from '../../pieces/campaign.ts';
import { ClockFace } from '../../pieces/ClockFace.tsx';
import { TurnOrder } from '../../pieces/TurnOrder.tsx';

// The scene as players and the TV see it.

export function ShownFoes({ foes }: Pick<ShownScene, 'foes'>): ReactNode {
  return (
    <ul aria-label="Foes" className="tiles-44 gap-1.5 empty:hidden">
      {foes.map(({ id, name, state, beaten }) => (
        <li
          key={id}
          className="flex flex-wrap items-baseline justify-between gap-x-2 rounded-xl border border-l-4 border-line border-l-blood bg-card px-3 py-1.5"
        >
          <bdi className={`font-serif font-bold ${beaten ? 'text-soft line-through' : ''}`}>{name}</bdi>{' '}
          <span className="text-sm text-soft">{state}</span>
        </li>
      ))}
    </ul>
  );
}

export function ShownClocks({ clocks }: Pick<ShownScene, 'clocks'>): ReactNode {
  return (
    <ul aria-label="Clocks and pools" className="flex flex-wrap gap-1.5 empty:hidden">
      {clocks.map(({ id, name, ...face }) => (
        <li key={id} className="flex items-center gap-2 rounded-xl boxed px-3 py-1.5 font-semibold">
          <ClockFace {...face} className="w-11 text-2xl text-gold" /> <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** On a player's screen. It takes no room until the GM shows something. */
export function SceneForPlayer({ id }: { id: string }): ReactNode {
  const { fight, foes, clocks } = useShownScene(id);
  return (
    (fight || foes.length + clocks.length > 0) && (
      <section aria-label="The scene" className="stack gap-1.5">
        {fight && <TurnOrder {...fight} />}
        <ShownFoes foes={foes} />
        <ShownClocks clocks={clocks} />
      </section>
    )
  );
}

/** For the sheet's header. */
export function WhoseTurn({ id }: { id: string }): ReactNode {
  const words = whoseTurn(useShownScene(id));
  return (
    words && (
      <b role="status" aria-label="Turn" className="mr-2 text-accent">
        {words}
      </b>
    )
  );
}
