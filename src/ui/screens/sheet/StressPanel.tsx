import { type ReactNode } from 'react';
import { diceOf } from '../../../rules/dice/dice.ts';
import { endingTurn, endTurnForecast, resetsEach, rewardsUnhurt, tracksTurns } from '../../../rules/rest.ts';
import { boxesOf, isOut } from '../../../rules/status.ts';
import { usePreferences } from '../../../store/preferences.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Heading } from '../../controls/Section.tsx';
import { useWide } from '../../controls/useWide.ts';
import { characterNow, useCharacter, useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { LaterPart, openFor } from '../../pieces/dialogs.tsx';
import { LiveTrack } from '../../pieces/LiveTrack.tsx';
import { act } from '../../pieces/play.tsx';
import { QuickAmounts } from '../../pieces/QuickAmounts.tsx';
import { openRoller } from './mode.ts';
import { Tally } from './Tally.tsx';
import { PANEL } from './Tile.tsx';

function StressTally(): ReactNode {
  return <Tally value={useField('stress')} of={String(useCharacter(boxesOf))} />;
}

function Recovery(): ReactNode {
  const id = useSheetId();
  const rules = useField('rules');
  const look = useCharacter(isOut) ? 'barred' : 'plain';
  return (
    <ButtonRow className="max-sm:basis-full max-sm:*:grow">
      {rules.tags && (
        <>
          <Button
            look={look}
            className="font-semibold"
            aria-label="Boon: recover 1 stress"
            onClick={() => act(id, { type: 'boon' })}
          >
            Boon
          </Button>
          <Button aria-label="Ally: give a boon" onClick={() => openFor(id, 'AllyBoon')}>
            Ally…
          </Button>
        </>
      )}
      {rules.quickRest > 0 && (
        <Button look={look} className="font-semibold" onClick={() => act(id, { type: 'quickRest' })}>
          Quick Rest
        </Button>
      )}
      {rules.fullRest !== 'None' && <Button onClick={() => act(id, { type: 'rest' })}>{rules.fullRest}</Button>}
      {diceOf(rules).hasEffort && <LaterPart name="Crew" onRoll={(subject) => openRoller(id, subject)} />}
    </ButtonRow>
  );
}

function Turn(): ReactNode {
  const id = useSheetId();
  const hurt = useField('hurt');
  const forecast = useCharacter(endTurnForecast);
  const showsUnhurt = useCharacter(rewardsUnhurt);
  const hasFights = useCharacter((character) => resetsEach(character, 'fight'));
  const hasTurns = useCharacter(tracksTurns);
  if (!hasTurns && !hasFights) return null;
  return (
    <div className="flex gap-1.5 group-data-busy:max-sm:hidden sm:gap-2 narrow:flex-col">
      {hasFights && <Button onClick={() => act(id, { type: 'startFight' })}>New fight</Button>}
      <Button className="grow flex-wrap gap-y-0!" onClick={() => act(id, endingTurn(characterNow(id)))}>
        End turn: <span className="font-normal text-soft max-sm:text-sm">{forecast}</span>
      </Button>
      {showsUnhurt && (
        <Button
          role="switch"
          aria-checked={!hurt}
          look={hurt ? 'barred' : 'plain'}
          className={`shrink-0 font-semibold ${hurt ? 'line-through' : 'text-life'}`}
          onClick={() => act(id, { type: 'setHurt', hurt: !hurt })}
        >
          Unhurt
        </Button>
      )}
    </div>
  );
}

export function StressPanel(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const wide = useWide();
  const skin = usePreferences((preferences) => preferences.track);
  const overflow = useCharacter((character) => character.rules.overflow);
  const broken = useField('stressBreak');
  return (
    <section aria-label="Stress" className={`${PANEL} grid grid-cols-1 gap-1.5 sm:gap-2`}>
      <div className="flex flex-wrap items-baseline justify-between gap-x-2 max-sm:sr-only">
        <Heading>Stress</Heading>
        {overflow && <p className="grow pl-2 text-sm text-soft">Each point past the track costs 1 HP</p>}
        <StressTally />
      </div>
      <div
        data-skin={skin}
        className={`relative isolate grid grid-cols-1 gap-1 max-sm:[--bubble:3rem] sm:gap-2 lg:[--bubble:4rem] short:[--bubble:3.25rem] ${broken ? 'cracked' : ''}`}
      >
        <LiveTrack perRow={wide ? 9 : 5} slider={skin === 'slider'} />
      </div>
      {!readOnly && (
        <ButtonRow className="justify-between group-data-busy:max-sm:hidden">
          <ButtonRow className="max-sm:basis-full max-sm:*:grow">
            <QuickAmounts kind="stress" onTake={(amount) => act(id, { type: 'takeStress', amount })} />
            <Button aria-label="More stress options" onClick={() => openFor(id, 'StressAmount')}>
              More…
            </Button>
          </ButtonRow>
          <Recovery />
        </ButtonRow>
      )}
      {!readOnly && <Turn />}
    </section>
  );
}
