import type { ReactNode } from 'react';
import { Action } from '../../../rules/action.ts';
import { randomId } from '../../../store/random.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Dialog, Submit } from '../../controls/Dialog.tsx';
import { TextField } from '../../controls/Field.tsx';
import { useUnsentText } from '../../pieces/useUnsent.ts';
import { useSheetId } from '../../pieces/context.ts';
import { actAndClose } from '../../pieces/play.tsx';

export const COMMON_CONDITIONS = [
  'Bleeding',
  'Blinded',
  'Burning',
  'Frightened',
  'Hidden',
  'Poisoned',
  'Prone',
  'Restrained',
  'Stunned',
];

/** `owner` is a character's id, or a screen. */
export function ConditionDialog({
  title,
  owner,
  onGain,
}: {
  title: string;
  owner: string;
  onGain: (action: Action) => void;
}): ReactNode {
  const [typed, setTyped] = useUnsentText(owner, 'condition');
  const gain = (name: string): void => onGain({ type: 'gainCondition', condition: { id: randomId(), name } });
  const add = <Submit onClick={() => gain(typed)}>Add the condition</Submit>;
  return (
    <Dialog title={title} actions={add}>
      <ButtonRow>
        {COMMON_CONDITIONS.map((name) => (
          <Button key={name} onClick={() => gain(name)}>
            {name}
          </Button>
        ))}
      </ButtonRow>
      <TextField label="Another condition" value={typed} onChange={setTyped} />
    </Dialog>
  );
}

export function NewCondition(): ReactNode {
  const id = useSheetId();
  return <ConditionDialog title="Gain a condition" owner={id} onGain={(action) => actAndClose(id, action)} />;
}
