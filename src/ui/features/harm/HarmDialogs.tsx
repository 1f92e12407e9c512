import { useState, type ReactNode } from 'react';
import { whyInvalid } from '../../../formats/validate.ts';
import { Action } from '../../../rules/action.ts';
import { Check, PARTIAL } from '../../../rules/dice/check.ts';
import { D6 } from '../../../rules/dice/d6.ts';
import { hasDifficulties } from '../../../rules/dice/dice.ts';
import { armourLeft, CATASTROPHIC, HARM_LEVELS, healingTicks } from '../../../rules/harm.ts';
import { Condition } from '../../../rules/items.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { PLAIN_ROLL, planCheck } from '../../../rules/rolls.ts';
import { plural } from '../../../rules/words.ts';
import { randomId, throwDice } from '../../../store/random.ts';
import { Choice } from '../../controls/Choice.tsx';
import { Dialog, Submit } from '../../controls/Dialog.tsx';
import { TextField } from '../../controls/Field.tsx';
import { succeeded } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { StepperRow } from '../../controls/Stepper.tsx';
import { ActButton } from '../../pieces/ActButton.tsx';
import { characterNow, useCharacter, useField, useSheetId } from '../../pieces/context.ts';
import { actAndClose } from '../../pieces/play.tsx';
import { useUnsentText } from '../../pieces/useUnsent.ts';

const LEVELS = [
  ...HARM_LEVELS.map(({ level, effect }) => ({ value: level, label: `${level}: ${effect}` })),
  { value: CATASTROPHIC, label: 'Catastrophic' },
];

/** `owner` is a character's id, or a screen. */
export function NewHarm({
  title,
  owner,
  onTake,
}: {
  title: string;
  owner: string;
  onTake: (action: Action) => void;
}): ReactNode {
  const [name, setName] = useUnsentText(owner, 'harm');
  const [level, setLevel] = useState(1);
  const take = (
    <Submit onClick={() => onTake({ type: 'takeHarm', id: randomId(), name, level })}>Take level {level} harm</Submit>
  );
  return (
    <Dialog title={title} actions={take}>
      <TextField label="What it is" data-autofocus placeholder="Cracked ribs" value={name} onChange={setName} />
      <Choice label="Level" options={LEVELS} value={level} onChange={setLevel} />
    </Dialog>
  );
}

export function OneHarm({ harm: { id, name } }: { harm: Condition }): ReactNode {
  const hasArmour = useCharacter(armourLeft) > 0;
  return (
    <Dialog title={name} actions={null}>
      <div className="tiles-56 gap-2">
        {hasArmour && (
          <ActButton action={{ type: 'lowerHarm', harm: id, armour: true }}>Spend armour to lower it</ActButton>
        )}
        <ActButton action={{ type: 'lowerHarm', harm: id, armour: false }}>Lower it, after resisting</ActButton>
        <ActButton action={{ type: 'remove', list: 'conditions', id }}>Remove it</ActButton>
      </div>
    </Dialog>
  );
}

export function Healing(): ReactNode {
  const id = useSheetId();
  const rules = useField('rules');
  const [dice, setDice] = useState(1);
  function roll(): void {
    const check = planCheck(
      characterNow(id),
      { id: '', name: 'the healer', value: dice },
      { ...PLAIN_ROLL, context: { purpose: 'heal' } },
    );
    if (succeeded(whyInvalid(Check, check))) actAndClose(id, { type: 'roll', check, thrown: throwDice(check) });
  }
  const rollsHere = !hasDifficulties(rules);
  return (
    <Dialog title="Healing" actions={rollsHere && <Submit onClick={roll}>Roll for the healer</Submit>}>
      <Hint>Say how the healer’s roll went. A full clock lowers every harm by a level.</Hint>
      <div className="tiles-56 gap-2">
        {([-1, PARTIAL, 1, 2] as const).map((outcome) => (
          <ActButton key={outcome} action={{ type: 'treatHarm', outcome }}>
            {D6.words.outcomes?.[outcome]}: {plural(healingTicks(outcome), 'tick')}
          </ActButton>
        ))}
      </div>
      {rollsHere && (
        <StepperRow label="Or the healer’s dice" min={0} max={LIMITS.stat} value={dice} onChange={setDice} />
      )}
    </Dialog>
  );
}
