import { type ReactNode, useState } from 'react';
import { whyInvalid } from '../../../formats/validate.ts';
import { Check, type Throw } from '../../../rules/dice.ts';
import { byId } from '../../../rules/items.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { oddsInWords } from '../../../rules/odds.ts';
import { cardsOnOffer } from '../../../rules/offers.ts';
import { PLAIN_ROLL, planCheck, type RollChoices } from '../../../rules/rolls.ts';
import { statListOf } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import { usePreferences } from '../../../store/preferences.ts';
import { throwDice } from '../../../store/random.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { OptionalStepperRow, StepperRow } from '../../controls/Stepper.tsx';
import { useCharacter, useSheetId } from '../../pieces/context.ts';
import { openFor } from '../../pieces/dialogs.tsx';
import { CardOffer } from '../../pieces/Offers.tsx';
import { act } from '../../pieces/play.tsx';
import { RealDiceSwitch } from './RealDiceSwitch.tsx';
import { RealResult, UNTOLD } from './RealResult.tsx';
import { RollResult } from './RollResult.tsx';
import { TagChoice } from './TagChoice.tsx';

const MOST_EXTRA = 20;

/** `resumed` brings the roller back with its result, after a reroll has passed through another dialog. */
export function Roller({ statId, resumed }: { statId: string; resumed?: RollChoices }): ReactNode {
  const id = useSheetId();
  const character = useCharacter((current) => current);
  const realDice = usePreferences((preferences) => preferences.realDice);
  const [choices, setChoices] = useState(resumed ?? PLAIN_ROLL);
  const [told, setTold] = useState(UNTOLD);
  const [rolled, setRolled] = useState(resumed !== undefined);

  const stat = byId(character[statListOf(character.rules)], statId);
  if (!stat) return <Dialog title="Roll">That stat is no longer on this sheet.</Dialog>;
  const pool = character.rules.dice === 'd4';
  const check = planCheck(character, stat, choices);
  const invalid = whyInvalid(Check, check);
  const playable = invalid ? planCheck(character, stat, { ...PLAIN_ROLL, tag: choices.tag }) : check;
  const calm = planCheck({ ...character, stress: 0 }, stat, choices);
  const tag = byId(character.tags, choices.tag);

  function choose(changes: Partial<RollChoices>): void {
    setChoices({ ...choices, ...changes });
    setRolled(false);
  }

  function tell(thrown: Throw): void {
    setTold(thrown);
    setRolled(false);
  }

  function roll(): void {
    if (!succeeded(invalid)) return;
    if (!act(id, { type: 'roll', check, thrown: realDice ? told : throwDice(check) })) return;
    if (realDice && told.kind === 'untold') closeDialog();
    setChoices({ ...choices, tag: null });
    setTold(UNTOLD);
    setRolled(true);
  }

  const resume = (): void => openFor(id, 'Roller', { statId, resumed: choices });
  // Real dice have been read once they are recorded: a second tap would record a roll that nobody made.
  const recorded = realDice && rolled;
  const verb = realDice ? (tag ? `Spend ${nameOf(tag)}` : 'Record the roll') : 'Roll';
  const actions = (
    <>
      {rolled &&
        cardsOnOffer(character)
          .filter((card) => card.effect === 'reroll')
          .map((card) => <CardOffer key={card.id} card={card} after={resume} />)}
      <Button
        look="solid"
        className="min-h-14! text-xl! max-sm:basis-full sm:min-w-48"
        data-autofocus
        data-one-tap
        onClick={recorded ? closeDialog : roll}
      >
        {recorded ? 'Done' : verb}
      </Button>
    </>
  );
  return (
    <Dialog
      title={nameOf(stat)}
      actions={actions}
      lead={<RollResult check={playable} roll={rolled ? character.lastRoll : null} />}
    >
      {character.rules.tags && <TagChoice value={choices.tag} onChange={(chosen) => choose({ tag: chosen })} />}
      {realDice && <RealResult check={playable} value={told} onChange={tell} />}
      <OptionalStepperRow
        label="Difficulty"
        hint={invalid?.refused ?? (rolled && check.difficulty !== null ? 'Next roll: ' : '') + oddsInWords(check, calm)}
        min={1}
        max={LIMITS.amount}
        start={pool ? 6 : 12}
        value={choices.difficulty}
        onChange={(difficulty) => choose({ difficulty })}
      />
      <StepperRow
        label={pool ? 'Advantage' : 'Extra stars'}
        hint={pool ? 'Below 0 for disadvantage' : undefined}
        min={-MOST_EXTRA}
        max={MOST_EXTRA}
        value={choices.extra}
        onChange={(extra) => choose({ extra })}
      />
      <OptionalStepperRow
        label="Stake"
        hint="Resistance Check: stress if you fail"
        min={1}
        max={LIMITS.amount}
        value={choices.stake}
        onChange={(stake) => choose({ stake })}
      />
      <RealDiceSwitch />
    </Dialog>
  );
}
