import { type ReactNode } from 'react';
import { hasHp, moodOf } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import { sheetAddress } from '../../controls/address.ts';
import { Tickable } from '../../controls/Tickable.tsx';
import { useLaptopWide, useWide } from '../../controls/useWide.ts';
import { useCharacter, useSheetId } from '../../pieces/context.ts';
import { OwnEmblem } from '../../pieces/Emblem.tsx';
import { Hearts } from '../../pieces/Hearts.tsx';
import { LiveTrack } from '../../pieces/LiveTrack.tsx';
import { Decisions } from '../../pieces/Offers.tsx';
import { MOODS, Status } from '../../pieces/Status.tsx';
import { Subject } from '../../pieces/Subject.tsx';
import { Presence } from '../../pieces/Presence.tsx';
import { OwnRulesLabel } from '../../features/table/RulesOffer.tsx';
import { CountOnce } from '../../pieces/CountOnce.tsx';
import { tick, useSelection } from './selection.ts';

function Card(): ReactNode {
  const id = useSheetId();
  const name = useCharacter((character) => nameOf(character));
  const mood = useCharacter(moodOf);
  const withHp = useCharacter(hasHp);
  const conditions = useCharacter((character) => character.conditions.map((condition) => condition.name).join(', '));
  const ticked = useSelection((selection) => selection.ticked.includes(id));
  const [wide, laptop] = [useWide(), useLaptopWide()];
  return (
    <div
      role="group"
      aria-label={name}
      className={`flex flex-col overflow-clip rounded-2xl border bg-card [contain-intrinsic-size:auto_11.5rem] nth-[n+7]:[content-visibility:auto] ${ticked ? 'border-ink ring-1 ring-ink' : 'border-line'}`}
    >
      <div
        className={`flex min-h-16 items-center gap-1 narrow:flex-wrap narrow:justify-end pr-4 pl-1.5 ${MOODS[mood]}`}
      >
        <Tickable label={`Select ${name}`} ticked={ticked} onChange={(on) => tick(id, on)} />
        <OwnEmblem className="mr-1 size-11 max-sm:size-8 narrow:hidden" />
        <a
          href={sheetAddress(id)}
          className="grid min-h-11 min-w-0 grow narrow:basis-20 grid-cols-1 content-center rounded-lg"
        >
          <span className="truncate font-serif text-2xl leading-snug font-bold">
            <bdi>{name}</bdi>
          </span>{' '}
          <span className="line-clamp-2 text-sm leading-tight font-semibold text-[var(--color-accent,var(--color-ember))]">
            <Presence id={id} />
            <OwnRulesLabel id={id} />
            {conditions}
          </span>
        </a>
        <Status
          className={`h-16 max-w-[55%] narrow:max-w-full text-sm ${mood !== 'calm' ? 'w-36 min-[85rem]:w-48' : 'w-26'}`}
          sizes={['text-4xl', 'text-xl min-[85rem]:text-[1.75rem]']}
        />
      </div>
      <div className="grid grow grid-cols-1 content-around gap-1 px-3 py-1.5 [--bubble-text:1rem] [--bubble:3.25rem] [--cell:3.5rem] *:gap-x-0.5">
        <LiveTrack perRow={laptop ? 10 : wide ? 8 : 5} bands={false} />
        <div className="flex min-h-11 flex-wrap items-center gap-x-2 gap-y-1 [&>button]:min-h-11! [&>button]:max-w-26 [&>button]:px-2.5! [&>button]:text-sm">
          <div className="mr-auto">{withHp && <Hearts className="size-11" />}</div>
          <CountOnce />
          <Decisions />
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
