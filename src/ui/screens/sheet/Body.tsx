import type { ReactNode } from 'react';
import { diceOf } from '../../../rules/dice/dice.ts';
import { activeCards, hasHp, isFinished } from '../../../rules/status.ts';
import { useDrawn } from '../../controls/useDrawn.ts';
import { useCharacter, useColour, useField, useName, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { LaterPart, OpenButton } from '../../pieces/dialogs.tsx';
import { About } from './About.tsx';
import { Cards } from './Cards.tsx';
import { Conditions } from './Conditions.tsx';
import { Counters } from './Counters.tsx';
import { Experience } from './Experience.tsx';
import { HpPanel } from './HpPanel.tsx';
import { setMode, useMode } from './mode.ts';
import { Notes } from './Notes.tsx';
import { Stats } from './Stats.tsx';
import { StressPanel } from './StressPanel.tsx';
import { Tags } from './Tags.tsx';
import { Weapons } from './Weapons.tsx';

function Epitaph(): ReactNode {
  const name = useName('this character');
  const epitaph = useField('epitaph');
  return (
    <p className="epitaph rounded-t-[3rem] rounded-b-xl border-2 border-ink bg-card px-6 py-5 text-center font-serif">
      <span className="block text-sm tracking-widest text-soft uppercase">Here lies {name}</span>{' '}
      {epitaph && <span className="block pt-1 text-2xl text-balance italic sm:text-3xl">“{epitaph}”</span>}
    </p>
  );
}

function TagsAndCounters(): ReactNode {
  return (
    <>
      <Tags />
      <div className="flex flex-wrap items-start gap-1.5">
        <Counters />
        <Conditions />
        {!useReadOnly() && <OpenButton dialog="FreeDice">Any dice…</OpenButton>}
      </div>
    </>
  );
}

const COLUMN = 'stack gap-2 sm:gap-2.5';

/** What is used every round comes first. A tablet on its side has two columns, and the roller opens in the second. */
export function Body(): ReactNode {
  const withHp = useCharacter(hasHp);
  const withCards = useCharacter((character) => activeCards(character).length > 0);
  const colour = useColour();
  const dead = useField('dead');
  const finished = useCharacter(isFinished);
  const rules = useField('rules');
  // Where stress buys dice, the actions are used along with the track.
  const statsFirst = diceOf(rules).hasEffort;
  const id = useSheetId();
  const { mode } = useMode();
  // The tracks are drawn and tappable first, which takes a tenth to a quarter off a repeat visit.
  const ready = useDrawn();
  const playing = ready && mode.kind === 'play';
  return (
    <div
      data-dead={finished || undefined}
      // The roller and Edit mode take the room of whatever isn't needed meanwhile.
      data-busy={mode.kind !== 'play' || undefined}
      data-colour={colour}
      className={`${COLUMN} group mx-auto w-full max-w-7xl items-start gap-x-5! px-2 pt-2 pb-6 sm:px-6 sm:pt-3 sm:[--button-pad:0.75rem] lg:grid-cols-[minmax(36rem,7fr)_minmax(0,5fr)] lg:[--button-pad:0.5rem] short:pt-2 short:[--button-pad:0.5rem]`}
    >
      <div className={COLUMN}>
        {dead && <Epitaph />}
        <StressPanel />
        {withHp && <HpPanel />}

        {ready && mode.kind !== 'edit' && (
          <div className={`${COLUMN} empty:hidden group-data-busy:max-lg:hidden`}>
            {statsFirst && <Stats />}
            <Cards />
            <Weapons />
            {playing && !withCards && <TagsAndCounters />}
          </div>
        )}
      </div>
      <div className={COLUMN}>
        {mode.kind === 'edit' && <LaterPart name="EditMode" onDone={() => setMode('play')} />}
        {mode.kind === 'roll' && (
          <LaterPart key={mode.opening} name="Roller" subject={mode.subject} onClose={() => setMode('play')} />
        )}
        {playing && rules.traumas > 0 && <LaterPart name="Traumas" />}
        {playing && rules.harm && <LaterPart name="HarmPanel" />}
        {playing && withCards && <TagsAndCounters />}
        {ready && mode.kind !== 'edit' && !statsFirst && <Stats />}
        {playing && (
          <>
            {id && <LaterPart name="SceneForPlayer" id={id} />}
            <Notes />
            <Experience />
            <About />
          </>
        )}
      </div>
    </div>
  );
}
