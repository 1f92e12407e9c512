import type { ReactNode } from 'react';
import { diceOf } from '../../../rules/dice/dice.ts';
import { HARM_LEVELS, harmAt } from '../../../rules/harm.ts';
import { STRESS_PER_PUSH, type RollChoices } from '../../../rules/rolls.ts';
import { inAList } from '../../../rules/words.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Chip } from '../../controls/Choice.tsx';
import { Hint } from '../../controls/Section.tsx';
import { useCharacter } from '../../pieces/context.ts';

interface EffortProps {
  choices: RollChoices;
  onChange: (changes: Partial<RollChoices>) => void;
  /** Makes this roll the start of a group action, where it can be. */
  onLead?: () => void;
}

/** What can be put into an action, and what harm takes from it. */
export function EffortOptions({ choices, onChange, onLead }: EffortProps): ReactNode {
  const character = useCharacter();
  const { extraDie, pushesEffect = false, isHarmed = false } = choices;
  const namesAt = (level: number): string => inAList(harmAt(character, level).map(({ name }) => name));
  const die = (from: 'push' | 'bargain', label: string): ReactNode => (
    <Chip chosen={extraDie === from} onClick={() => onChange({ extraDie: extraDie === from ? undefined : from })}>
      {label}
    </Chip>
  );
  const reminders = HARM_LEVELS.filter(({ level }) => level !== 2 && namesAt(level)).map(
    ({ level, effect }) => `${namesAt(level)}: ${effect}.`,
  );
  return (
    <>
      <ButtonRow className="empty:hidden">
        {diceOf(character.rules).hasEffort && (
          <>
            {die('push', `Push for a die: ${STRESS_PER_PUSH} stress`)}
            <Chip chosen={pushesEffect} onClick={() => onChange({ pushesEffect: !pushesEffect })}>
              Push for effect: {STRESS_PER_PUSH} stress
            </Chip>
            {die('bargain', 'Bargain for a die')}
            {onLead && <Button onClick={onLead}>Lead a group action</Button>}
          </>
        )}
        {namesAt(2) && (
          <Chip chosen={isHarmed} onClick={() => onChange({ isHarmed: !isHarmed })}>
            {namesAt(2)} applies: −1
          </Chip>
        )}
      </ButtonRow>
      {reminders.length > 0 && <Hint>{reminders.join(' ')}</Hint>}
    </>
  );
}
