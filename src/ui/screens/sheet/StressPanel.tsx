import { type ReactNode } from 'react';
import { diceOf } from '../../../rules/dice/dice.ts';
import { endingTurn, endTurnForecast, resetsEach, rewardsUnhurt, tracksTurns } from '../../../rules/rest.ts';
import { boxesOf, isOut } from '../../../rules/status.ts';
import { usePreferences } from '../../../store/preferences.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Heading } from '../../controls/Section.tsx';
import { useWide } from '../../controls/useWide.ts';
import { ActButton } from '../../pieces/ActButton.tsx';
import { characterNow, useCharacter, useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { LaterPart, OpenButton } from '../../pieces/dialogs.tsx';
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
          <ActButton
            look={look}
            className="font-semibold"
            aria-label="Boon: recover 1 stress"
            action={{ type: 'boon' }}
          >
            Boon
          </ActButton>
          <OpenButton aria-label="Ally: give a boon" dialog="AllyBoon">
            Ally…
          </OpenButton>
        </>
      )}
      {rules.quickRest > 0 && (
        <ActButton look={look} className="font-semibold" action={{ type: 'quickRest' }}>
          Quick Rest
        </ActButton>
      )}
      {rules.fullRest !== 'None' && <ActButton action={{ type: 'rest' }}>{rules.fullRest}</ActButton>}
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
      {hasFights && <ActButton action={{ type: 'startFight' }}>New fight</ActButton>}
      <Button className="grow flex-wrap gap-y-0!" onClick={() => act(id, endingTurn(characterNow(id)))}>
        End turn: <span className="font-normal text-soft max-sm:text-sm">{forecast}</span>
      </Button>
      {showsUnhurt && (
        <ActButton
          role="switch"
          aria-checked={!hurt}
          look={hurt ? 'barred' : 'plain'}
          className={`shrink-0 font-semibold ${hurt ? 'line-through' : 'text-life'}`}
          action={{ type: 'setHurt', hurt: !hurt }}
        >
          Unhurt
        </ActButton>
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
    <section aria-label="Stress" className={`${PANEL} stack gap-1.5 sm:gap-2`}>
      <div className="flex flex-wrap items-baseline justify-between gap-x-2 max-sm:sr-only">
        <Heading>Stress</Heading>
        {overflow && <p className="grow pl-2 text-sm text-soft">Each point past the track costs 1 HP</p>}
        <StressTally />
      </div>
      <div
        data-skin={skin}
        className={`relative isolate stack gap-1 max-sm:[--bubble:3rem] sm:gap-2 lg:[--bubble:4rem] short:[--bubble:3.25rem] ${broken ? 'cracked' : ''}`}
      >
        <LiveTrack perRow={wide ? 9 : 5} slider={skin === 'slider'} />
      </div>
      {!readOnly && (
        <ButtonRow className="justify-between group-data-busy:max-sm:hidden">
          <ButtonRow className="max-sm:basis-full max-sm:*:grow">
            <QuickAmounts kind="stress" onTake={(amount) => act(id, { type: 'takeStress', amount })} />
            <OpenButton aria-label="More stress options" dialog="StressAmount">
              More…
            </OpenButton>
          </ButtonRow>
          <Recovery />
        </ButtonRow>
      )}
      {!readOnly && <Turn />}
    </section>
  );
}
