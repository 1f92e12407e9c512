import type { ReactNode } from 'react';
import { sceneName } from '../../../rules/campaign/campaign.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { useCampaign } from '../../pieces/campaign.ts';
import { GmDice } from '../rolls/FreeDice.tsx';
import { NewClock } from './ClockEditor.tsx';
import { Clocks } from './Clocks.tsx';
import { Foes } from './Foes.tsx';
import { openSceneNotes, useGmNote } from './GmNotes.tsx';
import { usePreparing, useSceneInView } from './preparing.ts';
import { playScene, Scenes } from './Scenes.tsx';

/** The GM's side of the party screen. */
export function ScenePanel(): ReactNode {
  const scene = useSceneInView();
  const inPlay = useCampaign(({ current }) => current === scene.id);
  const note = useGmNote(scene.id);
  return (
    <section aria-label="Scene" className="stack gap-1 [--button-pad:0.5rem]">
      <div className="flex flex-wrap items-center justify-end gap-1 *:min-h-11!">
        <button
          type="button"
          className="stack min-w-11 grow basis-28 content-center rounded-xl text-left"
          onClick={openSceneNotes}
        >
          <span className="truncate font-serif text-lg leading-tight font-bold">
            <bdi>{sceneName(scene)}</bdi>
          </span>{' '}
          <span className="truncate text-xs text-soft">{note || 'Name and notes…'}</span>
        </button>
        <Button onClick={() => openDialog(<Scenes />)}>Scenes</Button>
        <Button aria-label="Add a clock" onClick={() => openDialog(<NewClock />)}>
          <Icon name="plus" /> clock
        </Button>
        <Button onClick={() => openDialog(<GmDice />)}>Dice</Button>
      </div>
      {!inPlay && (
        <ButtonRow className="rounded-xl border border-gold p-1 pl-2.5">
          <span className="grow basis-28 text-sm font-semibold">Preparing. Players see none of this.</span>
          <Button onClick={() => usePreparing.setState({ scene: undefined })}>Back to play</Button>
          <Button look="solid" onClick={() => playScene(scene.id)}>
            Play this scene
          </Button>
        </ButtonRow>
      )}
      <Foes key={scene.id} scene={scene.id} />
      <Clocks scene={scene.id} />
    </section>
  );
}
