import { type ReactNode, useState } from 'react';
import { whyInvalid } from '../../../formats/check.ts';
import type { Character } from '../../../rules/character.ts';
import { Experience, LIMITS } from '../../../rules/limits.ts';
import { nameOf } from '../../../rules/notation.ts';
import { isRefusal } from '../../../rules/refusal.ts';
import { desk } from '../../../store/store.ts';
import { makeSuccessor } from '../../../store/successors.ts';
import { summariesOf, useTable } from '../../../store/tableState.ts';
import { go, sheetAddress } from '../../controls/address.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { StepperRow } from '../../controls/Stepper.tsx';
import { useCharacter, useSheetId } from '../../pieces/context.ts';

/** At a table, the most that anyone there has earned; alone, what the dead character had. */
function campaignExperience(id: string, dead: Character): number {
  if (!desk.isSeated(id)) return dead.earned;
  const held = Object.values(desk.store.getState().sheets).filter((sheet) => desk.isSeated(sheet.id));
  const party = [...held.map(({ character }) => character), ...summariesOf(useTable.getState())];
  return Math.max(...party.map(({ earned }) => earned));
}

export function Successor(): ReactNode {
  const deadId = useSheetId();
  const dead = useCharacter((character) => character);
  const [experience, setExperience] = useState(() => campaignExperience(deadId, dead));

  function make(): void {
    const id = whyInvalid(Experience, experience) ?? makeSuccessor(desk, deadId, experience);
    if (isRefusal(id)) return void succeeded(id);
    closeDialog();
    go(sheetAddress(id));
  }

  const actions = (
    <Button type="submit" look="solid" onClick={make}>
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
