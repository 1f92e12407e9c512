import type { ReactNode } from 'react';
import { hasHp, isFinishedMood, moodOf } from '../../../rules/status.ts';
import { sheetAddress } from '../../controls/address.ts';
import { IconButton } from '../../controls/Button.tsx';
import { Tickable } from '../../controls/Tickable.tsx';
import { useLaptopWide, useWide } from '../../controls/useWide.ts';
import { BaneButtons } from '../../features/rolls/Banes.tsx';
import { openCharacterNotes } from '../../features/scene/GmNotes.tsx';
import { OwnRulesLabel } from '../../features/table/RulesOffer.tsx';
import { useCharacter, useColour, useName, useRequest, useSheetId } from '../../pieces/context.ts';
import { CountOnce } from '../../pieces/CountOnce.tsx';
import { OwnEmblem } from '../../pieces/Emblem.tsx';
import { Hearts } from '../../pieces/Hearts.tsx';
import { useWatchedForView } from '../../pieces/inView.ts';
import { LiveTrack } from '../../pieces/LiveTrack.tsx';
import { Decisions } from '../../pieces/Offers.tsx';
import { Presence } from '../../pieces/Presence.tsx';
import { Subject } from '../../pieces/Subject.tsx';
import { MOODS, Status } from '../../pieces/Status.tsx';
import { ApplyHit, LastRollLine, RollForThem, Traits } from './CardDetails.tsx';
import { tick, useSelection } from './selection.ts';

/** Cards past the sixth aren't drawn until they are near the screen, which takes a quarter off opening a party of sixty. */
function Card(): ReactNode {
  const id = useSheetId();
  const name = useName();
  const colour = useColour();
  const mood = useCharacter(moodOf);
  const withHp = useCharacter(hasHp);
  const isUp = useRequest('turn') !== undefined;
  const ticked = useSelection((selection) => selection.ticked.includes(id));
  const [wide, laptop] = [useWide(), useLaptopWide()];
  return (
    <div
      role="group"
      aria-label={name}
      data-colour={colour}
      className={`flex flex-col overflow-clip rounded-2xl border border-t-3 border-t-(--own) bg-card [contain-intrinsic-size:auto_11.5rem] nth-[n+7]:[content-visibility:auto] ${ticked ? 'border-ink ring-1 ring-ink' : 'border-line'}`}
    >
      <div className={`flex min-h-12 items-center pr-3 pl-1 narrow:flex-wrap narrow:justify-end ${MOODS[mood]}`}>
        {!isFinishedMood(mood) && <Tickable label={`Select ${name}`} ticked={ticked} onChange={(on) => tick(id, on)} />}
        <OwnEmblem className="mr-2 size-10 first:ml-2 max-sm:hidden" />
        <a href={sheetAddress(id)} className="stack min-h-11 min-w-11 grow content-center rounded-lg narrow:basis-20">
          <span className="truncate font-serif text-xl leading-tight font-bold">
            <bdi>{name}</bdi>
          </span>{' '}
          <span className="truncate text-xs leading-tight font-semibold text-accent">
            {isUp && <span className="mr-2">Their turn</span>}
            <Presence id={id} />
            <OwnRulesLabel id={id} />
          </span>
        </a>
        <IconButton icon="note" look="quiet" label={`Notes on ${name}`} onClick={() => openCharacterNotes(id)} />
        <Status
          className={`h-12 max-w-[45%] text-xs narrow:h-16 narrow:max-w-full ${mood !== 'calm' ? 'w-32' : 'w-20'}`}
          sizes={['text-3xl', 'text-lg']}
        />
      </div>
      <div className="stack grow content-between gap-0.5 px-2 py-1 [--bubble-text:1rem] [--bubble:2.875rem] [--cell:3.125rem] *:gap-x-0.5">
        <LiveTrack perRow={laptop ? 9 : wide ? 8 : 5} bands={false} />
        <Traits />
        <div
          ref={useWatchedForView(id)}
          className="flex min-h-11 flex-wrap items-center justify-end gap-x-1! gap-y-1 text-sm [--button-pad:0.5rem] **:[button]:min-h-11! [&>button]:max-w-28"
        >
          {withHp && <Hearts className="size-11" />}
          <LastRollLine />
          <RollForThem />
          <ApplyHit />
          <div className="flex flex-wrap justify-end gap-1 empty:hidden">
            <BaneButtons />
          </div>
          <CountOnce />
          <Decisions except="banes" />
        </div>
      </div>
    </div>
  );
}

export function PartyCard({ id }: { id: string }): ReactNode {
  return (
    <Subject id={id}>
      <Card />
    </Subject>
  );
}
