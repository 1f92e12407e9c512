import { type ReactNode, useState } from 'react';
import { linkIn } from '../../../formats/link.ts';
import { plainCode } from '../../../formats/messages.ts';
import { refuse } from '../../../rules/refusal.ts';
import { store } from '../../../store/store.ts';
import { enterTable } from '../../../store/table.ts';
import { go } from '../../controls/address.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { FieldError, TextField } from '../../controls/Field.tsx';
import { closeDialog } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';

const NOT_A_CODE = refuse('A table code is 8 letters and digits.');

export function JoinDialog(): ReactNode {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  const [joining, setJoining] = useState(false);

  async function join(): Promise<void> {
    // A second tap would seat this device twice.
    if (joining) return;
    const link = linkIn(typed);
    if (link) return go(link);
    const code = plainCode(typed);
    setJoining(true);
    const refusal =
      code.length === 8 ? await enterTable({ type: 'join', code, key: store.membership?.key }) : NOT_A_CODE;
    setJoining(false);
    if (refusal) return setError(refusal.refused);
    closeDialog();
    return go('#/party');
  }

  const actions = (
    <Button look="solid" className="min-w-24" disabled={joining} onClick={() => void join()}>
      Join
    </Button>
  );
  return (
    <Dialog title="Join a table" actions={actions}>
      <TextField
        label="Table code"
        data-autofocus
        placeholder="XXXX-XXXX"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        className="text-2xl! tracking-widest uppercase"
        value={typed}
        onChange={setTyped}
        onEnter={() => void join()}
      />
      <FieldError error={error} />
      <Hint>It is on the GM’s screen. Scanning the QR code there with this device’s camera works too.</Hint>
    </Dialog>
  );
}
