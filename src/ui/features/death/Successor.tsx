import { type ReactNode, useState } from 'react';
import { whyInvalid } from '../../../formats/validate.ts';
import { successorsExperience } from '../../../rules/creation.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { isRefusal } from '../../../rules/refusal.ts';
import { nameOf } from '../../../rules/words.ts';
import { startingFields } from '../../../store/ruleSets.ts';
import { store } from '../../../store/store.ts';
import { makeSuccessor, tablematesOf } from '../../../store/successors.ts';
import { goToSheet } from '../../controls/address.ts';
import { Dialog, Submit } from '../../controls/Dialog.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { StepperRow } from '../../controls/Stepper.tsx';
import { useCharacter, useSheetId } from '../../pieces/context.ts';
import { Experience } from '../../../rules/fields.ts';

export function Successor(): ReactNode {
  const deadId = useSheetId();
  const dead = useCharacter();
  const [experience, setExperience] = useState(() => successorsExperience(dead, tablematesOf(store, deadId)));

  function make(): void {
    const id =
      whyInvalid(Experience, experience) ?? makeSuccessor(store, deadId, experience, startingFields(dead.rules));
    if (isRefusal(id)) return void succeeded(id);
    closeDialog();
    goToSheet(id);
  }

  const actions = <Submit onClick={make}>Make the successor</Submit>;
  return (
    <Dialog title="The story goes on" actions={actions}>
      <p>
        A new character takes {nameOf(dead, 'the fallen character')}’s seat, under the same rules. The old sheet stays
        among your characters.
      </p>
      <StepperRow
        label="Starting experience"
        hint="What the campaign has earned so far"
        min={0}
        max={LIMITS.tally}
        value={experience}
        onChange={setExperience}
      />
    </Dialog>
  );
}
