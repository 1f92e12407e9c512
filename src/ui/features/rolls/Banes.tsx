import type { ReactNode } from 'react';
import { unspentOn } from '../../../rules/boons.ts';
import { latestRequest } from '../../../rules/requests.ts';
import { nameOf, plural } from '../../../rules/words.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { Done } from '../../controls/Done.tsx';
import { useCharacter, useSheetId } from '../../pieces/context.ts';
import { act } from '../../pieces/play.tsx';
import { useQuestion } from '../../pieces/useQuestion.ts';

export function Banes(): ReactNode {
  const id = useSheetId();
  const name = useCharacter((character) => nameOf(character, 'The character'));
  const left = useCharacter((character) => unspentOn(character).banes);
  const answers = useCharacter((character) => latestRequest(character, 'result')?.id);
  useQuestion(left > 0 ? answers : undefined);
  const spend = (on: 'stress' | 'complication') => (): void =>
    void act(id, { type: 'spendBane', on, answers: answers ?? '' });
  return (
    <Dialog title="The GM’s banes" actions={<Done />}>
      <p aria-live="polite">
        {name}’s failure leaves {plural(left, 'bane')}, until their next roll or rest.
      </p>
      <ButtonRow>
        <Button look="ember" onClick={spend('stress')}>
          1 stress
        </Button>
        <Button look="ember" onClick={spend('complication')}>
          A complication
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
