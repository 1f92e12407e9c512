import type { ReactNode } from 'react';
import { activeCounters, isOnCard } from '../../../rules/counters.ts';
import { byId } from '../../../rules/items.ts';
import { nameOf } from '../../../rules/words.ts';
import { ensureCampaign } from '../../../store/campaign.ts';
import { store } from '../../../store/store.ts';
import { Switch } from '../../controls/Choice.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { FieldError, TextArea, TextField } from '../../controls/Field.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { useCampaign } from '../../pieces/campaign.ts';
import { useCharacter, useSheetId } from '../../pieces/context.ts';
import { openAbout } from '../../pieces/dialogs.tsx';
import { act } from '../../pieces/play.tsx';
import { boundTo, useDraft } from '../../pieces/useDraft.ts';
import { useSceneInView } from './preparing.ts';

export function useGmNote(about: string): string {
  return useCampaign(({ notes }) => byId(notes, about)?.text ?? '');
}

/** `about` is a scene's id or a character's origin. */
function NoteField({ campaign, about }: { campaign: string; about: string }): ReactNode {
  const draft = useDraft(campaign, useGmNote(about), (text, was) => ({ type: 'writeNote', id: about, text, was }));
  return (
    <>
      <TextArea label="Your notes" placeholder="Players never see these." rows={9} {...boundTo(draft)} />
      <FieldError error={draft.error} />
    </>
  );
}

function SceneNotes({ campaign }: { campaign: string }): ReactNode {
  const { id, name } = useSceneInView();
  const draft = useDraft(campaign, name, (text) => ({ type: 'editScene', id, changes: { name: text } }));
  return (
    <Dialog title="This scene">
      <TextField label="Scene’s name" {...boundTo(draft)} />
      <FieldError error={draft.error} />
      <NoteField campaign={campaign} about={id} />
    </Dialog>
  );
}

export function openSceneNotes(): void {
  openDialog(<SceneNotes campaign={ensureCampaign(store)} />);
}

function CharacterNotes({ campaign }: { campaign: string }): ReactNode {
  const id = useSheetId();
  const character = useCharacter();
  return (
    <Dialog title={`Notes on ${nameOf(character)}`}>
      <NoteField campaign={campaign} about={character.origin} />
      {activeCounters(character).map((counter) => (
        <Switch
          key={counter.id}
          label={`${nameOf(counter)} on the card`}
          on={isOnCard(counter)}
          onChange={(onCard) => act(id, { type: 'editCounter', id: counter.id, changes: { onCard } })}
        />
      ))}
    </Dialog>
  );
}

export function openCharacterNotes(id: string): void {
  openAbout(id, <CharacterNotes campaign={ensureCampaign(store)} />);
}
