import { type ReactNode } from 'react';
import { hasHp } from '../../../rules/status.ts';
import { useDrawn } from '../../controls/useDrawn.ts';
import { About } from './About.tsx';
import { Cards } from './Cards.tsx';
import { Conditions } from './Conditions.tsx';
import { useCharacter, useField } from '../../pieces/context.ts';
import { Counters } from './Counters.tsx';
import { Experience } from './Experience.tsx';
import { HpPanel } from './HpPanel.tsx';
import { Notes } from './Notes.tsx';
import { Stats } from './Stats.tsx';
import { StressPanel } from './StressPanel.tsx';
import { Tags } from './Tags.tsx';

function Details(): ReactNode {
  const rules = useField('rules');
  return (
    <>
      <Conditions />
      <Stats />
      {rules.tags && <Tags />}
      {rules.cards && <Cards />}
      <Counters />
      <Notes />
      <Experience />
      <About />
    </>
  );
}

export function Body(): ReactNode {
  const withHp = useCharacter(hasHp);
  const dead = useField('dead');
  // The tracks are drawn and tappable first, however much else the sheet holds.
  const ready = useDrawn();
  return (
    <div
      data-dead={dead || undefined}
      className="mx-auto grid w-full max-w-7xl grid-cols-1 items-start gap-x-5 gap-y-1 px-2 pt-2 pb-8 sm:px-8 sm:pt-4 lg:grid-cols-[minmax(41rem,1fr)_minmax(0,1fr)] short:pt-2"
    >
      <div className="z-1 grid grid-cols-1 gap-2 sm:gap-3 lg:top-28 lg:[--button-pad:0.5rem] short:[--button-pad:0.5rem] lg:[@media(min-height:48rem)]:sticky">
        <StressPanel />
        {withHp && <HpPanel />}
      </div>
      <div className="grid grid-cols-1 gap-2 px-2 sm:-mx-4 sm:px-4 sm:pb-1">{ready && <Details />}</div>
    </div>
  );
}
