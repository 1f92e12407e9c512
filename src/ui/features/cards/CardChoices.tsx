import { type ReactNode, useState } from 'react';
import { tryAction } from '../../../formats/validate.ts';
import { Summary } from '../../../journal/summary.ts';
import type { ActionOf } from '../../../rules/action.ts';
import { cardInWords, trialUse } from '../../../rules/cards.ts';
import { Check } from '../../../rules/dice/check.ts';
import { formula } from '../../../rules/dice/dice.ts';
import type { Card } from '../../../rules/items.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { isRefusal } from '../../../rules/refusal.ts';
import { nameOf } from '../../../rules/words.ts';
import { help } from '../../../store/gestures.ts';
import { usePreferences } from '../../../store/preferences.ts';
import { throwDice } from '../../../store/random.ts';
import { store } from '../../../store/store.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { StepperRow } from '../../controls/Stepper.tsx';
import { useCharacter, useSheetId } from '../../pieces/context.ts';
import { payFor } from '../../pieces/play.tsx';
import { Forecast } from '../../pieces/Forecast.tsx';
import { RealResult, UNTOLD } from '../rolls/RealResult.tsx';
import { useTeammates } from '../../pieces/teammates.ts';

interface CardChoicesProps {
  card: Card;
  use: ActionOf<'useCard'>;
  /** The roll that is being made again. */
  check: Check | undefined;
}

/** What a card needs before it can be used: a chosen cost, a teammate, or the result of real dice. */
export function CardChoices({ card, use, check }: CardChoicesProps): ReactNode {
  const id = useSheetId();
  const character = useCharacter();
  const realDice = usePreferences((preferences) => preferences.realDice);
  const teammates = useTeammates(id);
  const [cost, setCost] = useState(1);
  const [told, setTold] = useState(UNTOLD);

  const action: ActionOf<'useCard'> = {
    ...use,
    cost: card.stressCost === null ? cost : undefined,
    // The sheet's own dice aren't thrown until the card is paid for.
    thrown: check && (realDice ? told : trialUse(character, card).thrown),
  };

  function confirm(ally?: Summary): void {
    const trial = tryAction(character, action);
    if (isRefusal(trial)) return void succeeded(trial);
    payFor(id, card, action, () => {
      const change = {
        ...action,
        thrown: check && (realDice ? told : throwDice(check)),
        ally: ally && { id: ally.id, name: ally.name },
      };
      const refusal = ally ? help(store, id, change) : store.act(id, change);
      if (succeeded(refusal)) closeDialog();
    });
  }

  const boosts = card.effect === 'boost';
  const plainUse = (
    <Button
      type={boosts ? 'button' : 'submit'}
      look={boosts && teammates.length > 0 ? 'plain' : 'solid'}
      onClick={() => confirm()}
    >
      {boosts ? 'Boost someone who isn’t in Brink' : 'Use the card'}
    </Button>
  );
  return (
    <Dialog title={nameOf(card)} actions={plainUse}>
      <p>{cardInWords(card)}</p>
      {card.stressCost === null && (
        <StepperRow label="Stress to spend" min={1} max={LIMITS.amount} value={cost} onChange={setCost} />
      )}
      {check && realDice && (
        <>
          <p className="font-serif text-2xl font-bold sm:text-3xl">
            Roll {formula(check)} again{check.difficulty !== null && `, against ${check.difficulty}`}
          </p>
          <RealResult check={check} value={told} onChange={setTold} />
        </>
      )}
      {boosts && (
        <ButtonRow>
          {teammates.map((ally) => (
            <Button key={ally.id} look="solid" onClick={() => confirm(ally)}>
              Boost {ally.name}
            </Button>
          ))}
        </ButtonRow>
      )}
      <Forecast label="Using it" action={action} />
    </Dialog>
  );
}
