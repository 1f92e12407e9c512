import type { ReactNode } from 'react';
import { Dialog } from '../../controls/Dialog.tsx';
import { TextField } from '../../controls/Field.tsx';
import { useUnsentText } from '../../pieces/useUnsent.ts';
import { useName, useSheetId } from '../../pieces/context.ts';
import { ActButton } from '../../pieces/ActButton.tsx';

export function ResolveBreak(): ReactNode {
  const name = useName('The character');
  const [note, setNote] = useUnsentText(useSheetId(), 'stressBreak');
  const resolve = (
    <ActButton look="solid" action={{ type: 'resolveBreak', note: note || undefined }}>
      Resolve
    </ActButton>
  );
  return (
    <Dialog title="Stress Break" actions={resolve}>
      <p>
        {name} has taken more than the track can hold. The GM may narrate it: panic, a blank stare, a frozen moment. It
        changes no number.
      </p>
      <TextField label="What happened (optional)" value={note} onChange={setNote} />
    </Dialog>
  );
}
