import type { ReactNode } from 'react';
import { counterFor } from '../../../rules/counters.ts';
import { diceOf } from '../../../rules/dice/dice.ts';
import type { DiceKind } from '../../../rules/dice/kind.ts';
import { LIMITS } from '../../../rules/limits.ts';
import type { RollChoices } from '../../../rules/rolls.ts';
import { Chip, Switch } from '../../controls/Choice.tsx';
import { OptionalStepperRow, StepperRow } from '../../controls/Stepper.tsx';
import { FOR_THE_GM, useHasAudience } from '../../pieces/campaign.ts';
import { useCharacter, useField, useSheetId } from '../../pieces/context.ts';
import { RealDiceSwitch } from './RealDiceSwitch.tsx';

const MOST_EXTRA = 20;
const EVASIONS = [9, 10, 11].map((value) => ({ value }));

interface RollOptionsProps {
  choices: RollChoices;
  isAttack: boolean;
  /** A call or a foe has settled the difficulty, and a call the stake too. */
  settledBy?: 'call' | 'foe';
  onChange: (changes: Partial<RollChoices>) => void;
}

export function DifficultyChips({ choices, isAttack, onChange }: RollOptionsProps): ReactNode {
  const { difficulties } = diceOf(useField('rules'));
  const usual: DiceKind['difficulties'] = isAttack ? EVASIONS : difficulties;
  const chip = (difficulty: number | null, name?: string): ReactNode => (
    <Chip
      key={difficulty}
      chosen={difficulty === choices.difficulty}
      aria-label={name && `${difficulty} ${name}`}
      className="grow flex-col gap-0! px-0.5! py-0!"
      onClick={() => onChange({ difficulty })}
    >
      {difficulty ?? 'None'} <span className="text-[0.625rem] font-normal empty:hidden">{name}</span>
    </Chip>
  );
  return (
    <div
      role="group"
      aria-label={isAttack ? 'Usual Evasions' : 'Usual difficulties'}
      className="flex flex-wrap gap-0.5"
    >
      {chip(null)}
      {usual.map(({ value, name }) => chip(value, name))}
    </div>
  );
}

/** What is set less often than a difficulty or a tag. */
export function RollOptions({ choices, isAttack, settledBy, onChange }: RollOptionsProps): ReactNode {
  const hasAudience = useHasAudience(useSheetId());
  const { words, difficulties } = diceOf(useField('rules'));
  const drive = useCharacter((character) => Math.min(LIMITS.drive, counterFor(character, 'drive')?.value ?? 0));
  const hasLoad = useCharacter((character) => counterFor(character, 'load') !== undefined);
  return (
    <div className="tiles-80 gap-x-6 gap-y-1.5">
      {choices.tag !== null && (
        <Switch
          label="The tag fits"
          hint="One star less if it doesn’t"
          on={choices.tagFits}
          onChange={(tagFits) => onChange({ tagFits })}
        />
      )}
      {(drive > 0 || choices.drive !== 0) && (
        <StepperRow
          label="Drive to spend"
          hint="A star each, and a boon if you pass"
          min={0}
          max={drive}
          value={choices.drive}
          onChange={(spent) => onChange({ drive: spent })}
        />
      )}
      {!settledBy && difficulties.length > 0 && (
        <OptionalStepperRow
          label={isAttack ? 'Evasion' : 'Difficulty'}
          min={1}
          max={LIMITS.amount}
          start={(isAttack ? EVASIONS : difficulties)[1]?.value}
          value={choices.difficulty}
          onChange={(difficulty) => onChange({ difficulty })}
        />
      )}
      <StepperRow
        label={words.extraField}
        hint={words.extraHint}
        min={-MOST_EXTRA}
        max={MOST_EXTRA}
        value={choices.extra}
        onChange={(extra) => onChange({ extra })}
      />
      {hasLoad && choices.stake === null && (
        <StepperRow
          label="Load cost"
          hint="Added after the roll, in a fight"
          min={0}
          max={LIMITS.stat}
          value={choices.load}
          onChange={(load) => onChange({ load })}
        />
      )}
      {!isAttack && difficulties.length > 0 && settledBy !== 'call' && (
        <OptionalStepperRow
          label="Stake"
          hint="Resistance Check: stress if you fail"
          min={1}
          max={LIMITS.amount}
          value={choices.stake}
          onChange={(stake) => onChange({ stake })}
        />
      )}
      {hasAudience && !choices.context?.group && (
        <Switch
          label={FOR_THE_GM}
          on={choices.context?.secret ?? false}
          onChange={(on) => onChange({ context: on ? { secret: true } : undefined })}
        />
      )}
      <RealDiceSwitch />
    </div>
  );
}
