import { type ReactNode } from 'react';
import { endTurnForecast, tracksTurns } from '../../../rules/rest.ts';
import { boxesOf, isOut } from '../../../rules/status.ts';
import { usePreferences } from '../../../store/preferences.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Panel } from '../../controls/Section.tsx';
import { useWide } from '../../controls/useWide.ts';
import { useCharacter, useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { LiveTrack } from '../../pieces/LiveTrack.tsx';
import { act } from '../../pieces/play.tsx';
import { QuickAmounts } from '../../pieces/QuickAmounts.tsx';
import { Tally } from './Tally.tsx';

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
      <Button onClick={() => act(id, { type: 'rest' })}>{rules.fullRest}</Button>
    </ButtonRow>
  );
}

function Turn(): ReactNode {
  const id = useSheetId();
  const hurt = useField('hurt');
  const forecast = useCharacter(endTurnForecast);
  return (
    <div className="flex gap-1.5 sm:gap-2 narrow:flex-col">
      <Button className="grow flex-wrap gap-y-0!" onClick={() => act(id, { type: 'endTurn' })}>
        End turn: <span className="font-normal text-soft max-sm:text-sm">{forecast}</span>
      </Button>
      <Button
        role="switch"
        aria-checked={!hurt}
        look={hurt ? 'barred' : 'plain'}
        className={`shrink-0 font-semibold ${hurt ? 'line-through' : 'text-life'}`}
        onClick={() => act(id, { type: 'setHurt', hurt: !hurt })}
      >
        Unhurt
      </Button>
    </div>
  );
}

export function StressPanel(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const wide = useWide();
  const skin = usePreferences((preferences) => preferences.track);
  const overflow = useCharacter((character) => character.rules.overflow);
  const hasTurns = useCharacter(tracksTurns);
  const aside = (
    <>
      {overflow && (
        <p className="grow text-xs text-soft sm:pl-2 sm:text-sm">
          {wide ? 'Each point past the track costs 1 HP' : 'Overflow costs HP'}
        </p>
      )}
      <StressTally />
    </>
  );
  return (
    <Panel title="Stress" aside={aside}>
      <div
        data-skin={skin}
        className="grid grid-cols-1 gap-1 max-sm:[--bubble:3.25rem] sm:gap-2 short:[--bubble:3.25rem]"
      >
        <LiveTrack perRow={wide ? 9 : 5} slider={skin === 'slider'} />
      </div>
      {!readOnly && (
        <ButtonRow className="justify-between">
          <ButtonRow className="max-sm:basis-full max-sm:*:grow">
            <QuickAmounts kind="stress" onTake={(amount) => act(id, { type: 'takeStress', amount })} />
            <Button aria-label="More stress options" onClick={() => openFor(id, 'StressAmount')}>
              More…
            </Button>
          </ButtonRow>
          <Recovery />
        </ButtonRow>
      )}
      {!readOnly && hasTurns && <Turn />}
    </Panel>
  );
}
