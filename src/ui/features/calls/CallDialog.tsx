import { useState, type ReactNode } from 'react';
import { rollablesOf } from '../../../rules/attributes.ts';
import { diceOf } from '../../../rules/dice/dice.ts';
import { LIMITS } from '../../../rules/limits.ts';
import { isRefusal, refuse } from '../../../rules/refusal.ts';
import { CalledCheck } from '../../../rules/requests.ts';
import { COMBINED } from '../../../rules/ruleSet.ts';
import { inAList, nameOf } from '../../../rules/words.ts';
import { callForCheck } from '../../../store/campaign.ts';
import type { Skipped } from '../../../store/gestures.ts';
import type { Sheet } from '../../../store/state.ts';
import { store } from '../../../store/store.ts';
import { ButtonRow } from '../../controls/Button.tsx';
import { Chip, Choice, Switch } from '../../controls/Choice.tsx';
import { Dialog, Submit } from '../../controls/Dialog.tsx';
import { closeDialog, succeeded } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { OptionalStepperRow } from '../../controls/Stepper.tsx';

/** The stats of these characters, by name, once each. */
function statsAmong(sheets: Sheet[]): string[] {
  const names = sheets.flatMap(({ character }) => rollablesOf(character).map(({ name }) => name.trim()));
  return [...new Set(names)].filter(Boolean);
}

/** `onCalled` hears of whoever couldn't be called on. */
export function CallDialog({
  sheets,
  onCalled,
}: {
  sheets: Sheet[];
  onCalled: (skipped: Skipped[]) => void;
}): ReactNode {
  const [check, setCheck] = useState<CalledCheck>({ stat: '', difficulty: null, hidden: false, stake: null });
  const change = (changes: Partial<CalledCheck>): void => setCheck({ ...check, ...changes });
  const { difficulties } = diceOf(sheets[0]?.character.rules ?? COMBINED);
  function call(): void {
    const whole = { ...check, hidden: check.hidden && check.difficulty !== null };
    const skipped = check.stat === '' ? refuse('Choose what they roll.') : callForCheck(store, sheets, whole);
    if (isRefusal(skipped)) return void succeeded(skipped);
    closeDialog();
    onCalled(skipped);
  }
  return (
    <Dialog
      title="Call a check"
      actions={
        <Submit className="min-w-28" onClick={call}>
          Call
        </Submit>
      }
    >
      <Hint>For {inAList(sheets.map(({ character }) => nameOf(character)))}.</Hint>
      <Choice
        label="Roll"
        options={statsAmong(sheets).map((value) => ({ value, label: value }))}
        value={check.stat}
        onChange={(stat) => change({ stat })}
      />
      {difficulties.length > 0 && (
        <>
          <ButtonRow role="group" aria-label="Usual difficulties">
            {difficulties.map(({ value, name }) => (
              <Chip key={value} chosen={value === check.difficulty} onClick={() => change({ difficulty: value })}>
                {value} {name}
              </Chip>
            ))}
          </ButtonRow>
          <OptionalStepperRow
            label="Difficulty"
            hint="None, to roll for turn order"
            min={1}
            max={LIMITS.amount}
            start={difficulties[1]?.value}
            value={check.difficulty}
            onChange={(difficulty) => change({ difficulty })}
          />
          <Switch
            label="Hide the difficulty"
            hint="Players learn only how their roll went"
            on={check.hidden}
            onChange={(hidden) => change({ hidden })}
          />
        </>
      )}
      <OptionalStepperRow
        label="Stake"
        hint="Stress for each who fails"
        min={1}
        max={LIMITS.amount}
        value={check.stake}
        onChange={(stake) => change({ stake })}
      />
    </Dialog>
  );
}
