import { type ReactNode, useState } from 'react';
import { whyInvalid } from '../../../formats/check.ts';
import { successorTo } from '../../../rules/creation.ts';
import { LIMITS, wholeNumber } from '../../../rules/limits.ts';
import { nameOf } from '../../../rules/notation.ts';
import { desk } from '../../../store/store.ts';
import { go, sheetAddress } from '../../app/address.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { StepperRow } from '../../controls/Stepper.tsx';
import { useCharacter } from '../context.ts';

const Experience = wholeNumber('Experience', 0, LIMITS.tally);

export function Successor(): ReactNode {
  const dead = useCharacter((character) => character);
  const [experience, setExperience] = useState(dead.earned);

  function make(): void {
    if (!succeeded(whyInvalid(Experience, experience))) return;
    closeDialog();
    go(sheetAddress(desk.create((id) => successorTo(dead, id, experience))));
  }

  const actions = (
    <Button look="solid" onClick={make}>
      Make the successor
    </Button>
  );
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
