import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Clock, clocksIn } from '../../../rules/campaign/campaign.ts';
import { nameOf } from '../../../rules/words.ts';
import { IconButton } from '../../controls/Button.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { useFirstScreenful } from '../../controls/useDrawn.ts';
import { gmAct, useCampaign } from '../../pieces/campaign.ts';
import { ClockFace } from '../../pieces/ClockFace.tsx';
import { ClockEditor } from './ClockEditor.tsx';
import { ShowSwitch } from './ShowSwitch.tsx';

function ClockTile({ clock }: { clock: Clock }): ReactNode {
  const { id, segments, filled } = clock;
  const name = nameOf(clock);
  return (
    <div
      role="group"
      aria-label={name}
      className={`grid grid-cols-[1fr_auto] rounded-xl border ${clock.shown ? 'border-line bg-card' : 'border-dashed border-edge'}`}
    >
      <button
        type="button"
        aria-label={`${name}: plus 1, from ${filled}${segments ? ` of ${segments}` : ''}`}
        data-meaning="tick"
        className="grid min-h-11 min-w-11 place-items-center rounded-xl pt-1 active:opacity-70"
        onClick={() => gmAct({ type: 'tickClock', id, by: 1 })}
      >
        <ClockFace segments={segments} filled={filled} className="w-11 text-3xl text-gold" />
      </button>
      <IconButton
        icon="minus"
        look="quiet"
        label={`${name}: minus 1`}
        onClick={() => gmAct({ type: 'tickClock', id, by: -1 })}
      />
      <button
        type="button"
        aria-label={`Edit ${name}`}
        className="min-h-11 min-w-11 rounded-xl pl-1.5 text-sm leading-tight font-semibold"
        onClick={() => openDialog(<ClockEditor id={id} />)}
      >
        <bdi className="line-clamp-2 wrap-break-word">{name}</bdi>
      </button>
      <ShowSwitch list="clocks" item={clock} />
    </div>
  );
}

export function Clocks({ scene }: { scene: string }): ReactNode {
  const clocks = useCampaign(useShallow((campaign) => clocksIn(campaign, scene)));
  return (
    <section aria-label="Clocks and pools" className="tiles-27 gap-1 empty:hidden">
      {useFirstScreenful(clocks, 8).map((clock) => (
        <ClockTile key={clock.id} clock={clock} />
      ))}
    </section>
  );
}
