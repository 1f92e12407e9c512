import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { Campaign, foesIn, isBlank, Scene, sceneName } from '../../../rules/campaign/campaign.ts';
import { plural } from '../../../rules/words.ts';
import { takeUpCampaign } from '../../../store/campaign.ts';
import { randomId } from '../../../store/random.ts';
import { emptyBin } from '../../../store/removing.ts';
import { campaignOf } from '../../../store/state.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { askFirst } from '../../controls/Confirm.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Few } from '../../controls/Few.tsx';
import { TextInput } from '../../controls/Field.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { Heading } from '../../controls/Section.tsx';
import { gmAct, useCampaign } from '../../pieces/campaign.ts';
import { useUnsentText } from '../../pieces/useUnsent.ts';
import { usePreparing } from './preparing.ts';

function lookAt(scene: string | undefined): void {
  usePreparing.setState({ scene });
  closeDialog();
}

export function playScene(id: string): void {
  if (gmAct({ type: 'playScene', id })) lookAt(undefined);
}

function SceneRow({ scene, campaign }: { scene: Scene; campaign: Campaign }): ReactNode {
  const { id, putAway } = scene;
  const name = sceneName(scene);
  const inPlay = id === campaign.current;
  const button = (verb: string, onClick: () => void): ReactNode => (
    <Button aria-label={`${verb}: ${name}`} onClick={onClick}>
      {verb}
    </Button>
  );
  return (
    <ButtonRow>
      <span className="grow basis-40">
        <bdi className="font-serif text-lg font-bold">{name}</bdi>{' '}
        <span className="block text-sm text-soft">
          {inPlay && 'In play · '}
          {plural(foesIn(campaign, id).length, 'foe')}
        </span>
      </span>
      {button(inPlay ? 'Open' : 'Prepare', () => lookAt(inPlay ? undefined : id))}
      {!inPlay && button('Play', () => playScene(id))}
      {!inPlay && !putAway && button('Put away', () => gmAct({ type: 'editScene', id, changes: { putAway: true } }))}
      {putAway && button('Delete', () => gmAct({ type: 'discard', list: 'scenes', id }))}
    </ButtonRow>
  );
}

/** From a backup, another table, or a copy that couldn't be merged. */
function OtherCampaigns(): ReactNode {
  const others = useCharacterStore(
    useShallow((state) =>
      Object.values(state.campaigns).filter(
        (one) => one !== campaignOf(state) && !one.character.binned && !isBlank(one.character),
      ),
    ),
  );
  if (others.length === 0) return null;
  const remove = (id: string): void =>
    askFirst({
      title: 'Delete these scenes?',
      body: 'This removes that campaign’s scenes, foes and notes for good. It can’t be undone.',
      yes: 'Delete for good',
      onYes: () =>
        succeeded(store.act(id, { type: 'bin', binned: true })) && !store.isSeated(id) && emptyBin(store, [id]),
    });
  return (
    <>
      <Heading>Other campaigns</Heading>
      {others.map(({ id, character: { name, scenes } }) => (
        <ButtonRow key={id}>
          <span className="grow basis-40">
            <b>{name}</b> <span className="line-clamp-2 text-sm text-soft">{scenes.map(sceneName).join(', ')}</span>
          </span>
          <Button onClick={() => succeeded(takeUpCampaign(store, id)) && lookAt(undefined)}>Use this one</Button>
          <Button onClick={() => remove(id)}>Delete…</Button>
        </ButtonRow>
      ))}
    </>
  );
}

export function Scenes(): ReactNode {
  const campaign = useCampaign((current) => current);
  const [name, setName] = useUnsentText('party', 'scene');
  const away = campaign.scenes.filter(({ putAway }) => putAway).toReversed();
  const rows = (scenes: Scene[]): ReactNode => (
    <Few items={scenes} most={20} what="scenes">
      {(shown) => shown.map((scene) => <SceneRow key={scene.id} scene={scene} campaign={campaign} />)}
    </Few>
  );
  function add(): void {
    const id = randomId();
    if (gmAct({ type: 'addScene', scene: { id, name: name.trim() } })) lookAt(id);
  }
  return (
    <Dialog title="Scenes">
      <ButtonRow>
        <TextInput
          label="New scene’s name"
          placeholder="New scene’s name"
          className="grow basis-32"
          value={name}
          onChange={setName}
          onEnter={add}
        />
        <Button onClick={add}>Add a scene</Button>
      </ButtonRow>
      {rows(campaign.scenes.filter(({ putAway }) => !putAway))}
      {away.length > 0 && <Heading>Put away</Heading>}
      {rows(away)}
      <OtherCampaigns />
    </Dialog>
  );
}
