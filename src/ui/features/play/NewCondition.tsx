import type { ReactNode } from 'react';
import { randomId } from '../../../store/random.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { TextField } from '../../controls/Field.tsx';
import { useUnsentText } from '../../pieces/useUnsent.ts';
import { useSheetId } from '../../pieces/context.ts';
import { actAndClose } from '../../pieces/play.tsx';

const COMMON = ['Bleeding', 'Blinded', 'Burning', 'Frightened', 'Hidden', 'Poisoned', 'Prone', 'Restrained', 'Stunned'];

export function NewCondition(): ReactNode {
  const id = useSheetId();
  const [typed, setTyped] = useUnsentText(id, 'condition');
  const gain = (name: string): void => actAndClose(id, { type: 'gainCondition', condition: { id: randomId(), name } });
  const add = (
    <Button type="submit" look="solid" onClick={() => gain(typed)}>
      Add the condition
    </Button>
  );
  return (
    <Dialog title="Gain a condition" actions={add}>
      <ButtonRow>
        {COMMON.map((name) => (
          <Button key={name} onClick={() => gain(name)}>
            {name}
          </Button>
        ))}
      </ButtonRow>
      <TextField label="Another condition" value={typed} onChange={setTyped} />
    </Dialog>
  );
}
