import { memo, type ReactNode } from 'react';
import { nameOf } from '../../rules/notation.ts';
import { hasHp, moodOf } from '../../rules/status.ts';
import { sheetAddress } from '../app/address.ts';
import { Tickable } from '../controls/Tickable.tsx';
import { useLaptopWide, useWide } from '../controls/useWide.ts';
import { useCharacter, useSheetId } from '../sheet/context.ts';
import { Pips } from '../sheet/HpPanel.tsx';
import { Matters } from '../sheet/Offers.tsx';
import { MOODS, Status } from '../sheet/Status.tsx';
import { LiveTrack } from '../sheet/StressPanel.tsx';
import { Subject } from '../sheet/Subject.tsx';
import { Presence } from '../table/Presence.tsx';
import { OwnRulesLabel } from '../table/RulesOffer.tsx';
import { SameHit } from '../table/SameHit.tsx';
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
      className={`flex flex-col overflow-clip rounded-2xl border bg-card [contain-intrinsic-size:auto_11.5rem] contain-content nth-[n+7]:[content-visibility:auto] ${ticked ? 'border-ink ring-1 ring-ink' : 'border-line'}`}
    >
      <div
        className={`flex min-h-16 items-center gap-1 narrow:flex-wrap narrow:justify-end pr-4 pl-1.5 ${MOODS[mood]}`}
      >
        <Tickable label={`Select ${name}`} ticked={ticked} onChange={(on) => tick(id, on)} />
        <a
          href={sheetAddress(id)}
          className="grid min-h-11 min-w-0 grow narrow:basis-20 grid-cols-1 content-center rounded-lg"
        >
          <span className="truncate font-serif text-2xl leading-tight font-bold">
            <bdi>{name}</bdi>
          </span>{' '}
          <span className="line-clamp-2 text-sm leading-tight font-semibold text-[var(--color-accent,var(--color-ember))]">
            <Presence id={id} />
            <OwnRulesLabel id={id} />
            {conditions}
          </span>
        </a>
        <Status
          className={`h-16 max-w-[55%] narrow:max-w-full text-sm ${mood === 'trouble' ? 'w-36 min-[85rem]:w-48' : 'w-26'}`}
          sizes={['text-4xl', 'text-xl min-[85rem]:text-[1.75rem]']}
        />
      </div>
      <div className="grid grow grid-cols-1 content-around gap-1 px-3 py-1.5 [--bubble-text:1rem] [--bubble:3.25rem] [--cell:3.5rem] *:gap-x-0.5">
        <LiveTrack perRow={laptop ? 10 : wide ? 8 : 5} bands={false} />
        <div className="flex min-h-11 flex-wrap items-center gap-x-2 gap-y-1 [&>button]:min-h-11! [&>button]:max-w-26 [&>button]:px-2.5! [&>button]:text-sm">
          <div className="mr-auto">{withHp && <Pips className="size-11" />}</div>
          <SameHit />
          <Matters />
        </div>
      </div>
    </div>
  );
}

export const PartyCard = memo(function PartyCard({ id }: { id: string }): ReactNode {
  return (
    <Subject id={id}>
      <Card />
    </Subject>
  );
});
